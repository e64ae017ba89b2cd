package web

import (
	"fmt"

	"warden/engine"
)

// CampaignLinks is those of one campaign. Its JSON is promised.
type CampaignLinks struct {
	Referee    string            `json:"referee"`
	Commanders map[string]string `json:"commanders"` // by id
}

// Links is all that a server can be reached by. Its JSON is promised.
type Links struct {
	// CampaignLinks is those of the only campaign. With none, the referee's starts one. With several, it is the club's.
	CampaignLinks
	// Club is empty if just one campaign has been asked for.
	Club string `json:"club,omitempty"`
	// Campaigns has, by folder, those of each that is served.
	Campaigns map[string]CampaignLinks `json:"campaigns"`
	// Warnings tells of each that is not.
	Warnings []string `json:"-"`
}

// Links returns all the links, and gives them out in any campaign that has none.
// It is an error if there is just one campaign, and that cannot be read.
func (s *Server) Links() (Links, error) {
	links := Links{Campaigns: map[string]CampaignLinks{}}
	if secret := s.club.Secret(); secret != "" {
		links.Club = s.URL + clubPrefix + secret + "/"
	}
	members := s.club.Members()
	for _, member := range members {
		switch {
		case member.CopyOf != "":
			links.Warnings = append(links.Warnings, fmt.Sprintf("%s is a copy of %s, and has the same links. They "+
				"open %[2]s. To serve both, give the copy its own, on the club's page.", member.Dir, member.CopyOf))
		case member.Problem != nil:
			links.Warnings = append(links.Warnings, member.Problem.Error())
		default:
			links.Campaigns[member.Dir] = s.linksOf(member.Secrets)
		}
	}
	switch first := s.club.FirstSecret(); {
	case first != "":
		links.CampaignLinks = s.linksOf(map[string]string{engine.Referee: first})
	case len(members) == 1:
		links.CampaignLinks = links.Campaigns[members[0].Dir]
		return links, members[0].Problem
	default:
		links.CampaignLinks = CampaignLinks{Referee: links.Club, Commanders: map[string]string{}}
	}
	return links, nil
}

// linksOf makes links of a campaign's secrets, which are by reader.
func (s *Server) linksOf(secrets map[string]string) CampaignLinks {
	links := CampaignLinks{Referee: s.link(engine.Referee, secrets[engine.Referee]), Commanders: map[string]string{}}
	for reader, secret := range secrets {
		if reader != engine.Referee {
			links.Commanders[reader] = s.link(reader, secret)
		}
	}
	return links
}
