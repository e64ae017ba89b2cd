package web

import (
	"fmt"
	"slices"

	"warden/engine"
	"warden/internal/campaign"
)

// CampaignLinks is those of one campaign. Its JSON is promised.
type CampaignLinks struct {
	Referee    string            `json:"referee"`
	Commanders map[string]string `json:"commanders"` // by id
}

// Links is all that a server can be reached by. Its JSON is promised.
type Links struct {
	// CampaignLinks is those of the only campaign, or of the one in the club's own folder. With none, the referee's
	// starts one. With several, it is the club's.
	CampaignLinks
	// Club is empty if just one campaign has been asked for.
	Club string `json:"club,omitempty"`
	// Campaigns has, by folder, those of each that is served.
	Campaigns map[string]CampaignLinks `json:"campaigns"`
	// Warnings tells of each that is not.
	Warnings []string `json:"-"`
}

// Links returns all the links, and gives them out in any campaign that has none.
// It is an error if that of [Links.CampaignLinks] cannot be read.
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
	only := s.onlyCampaignOf(members)
	switch first := s.club.FirstSecret(); {
	case first != "":
		links.CampaignLinks = s.linksOf(map[string]string{engine.Referee: first})
	case only != nil:
		links.CampaignLinks = links.Campaigns[only.Dir]
		return links, only.Problem
	default:
		links.CampaignLinks = CampaignLinks{Referee: links.Club, Commanders: map[string]string{}}
	}
	return links, nil
}

// onlyCampaignOf gives the member that any other command would work on: the one in the club's own folder, or else the
// only one that has not lost its store. It gives nil if there is none such, or that is not served.
func (s *Server) onlyCampaignOf(members []campaign.Member) *campaign.Member {
	hasLostItsStore := func(member campaign.Member) bool { return !campaign.Exists(member.Dir) }
	if len(members) > 1 {
		members = slices.DeleteFunc(slices.Clone(members), hasLostItsStore)
	}
	if len(members) == 0 || members[0].CopyOf != "" || len(members) > 1 && members[0].Dir != s.club.Dir {
		return nil
	}
	return &members[0]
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
