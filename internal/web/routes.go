package web

import (
	"warden/engine/view"
	"warden/internal/campaign"
)

// This file lists all that each kind of link can reach, and the tabs that lead there.

func commanderRoutes() []route {
	return []route{
		{"GET /{$}", (*visit).commanderHome},
		{"GET /orders", (*visit).commanderHome},
		{"POST /orders", (*visit).takeOrders},
		{"POST /draft", (*visit).answerDraft},
		{"GET /map", (*visit).earlierMap},
		{"POST /answer", (*visit).answer},
		{"GET /inbox", (*visit).inbox},
		{"GET /help", (*visit).help},
		{"GET /reports", (*visit).reports},
		{"GET /report", (*visit).earlierReport},
		{"GET /reports/{path...}", (*visit).file},
		{"GET /rules", (*visit).rules},
		{"GET /history", (*visit).history},
	}
}

func commanderFrame(own *view.View) frame {
	tabs := []tab{
		{Name: "Map"},
		{Name: "Inbox", Path: "inbox"},
		{Name: "Reports", Path: "reports"},
		{Name: "How to play", Path: "help"},
	}
	if own.Pending().Over {
		tabs = append(tabs, tab{Name: "History", Path: "history"})
	}
	return frameOf(own, tabs)
}

func refereeRoutes() []route {
	return append(recordRoutes(), []route{
		{"GET /{$}", (*visit).homeOrStart},
		{"POST /start", (*visit).start},
		{"POST /run", (*visit).run},
		{"POST /orders", (*visit).takeHisOrders},
		{"POST /answer", (*visit).answer},
		{"POST /table", (*visit).useTable},
		{"GET /table/rules", (*visit).chooseTableRules},
		{"POST /table/rules", (*visit).chooseTableRules},
		{"GET /battles", (*visit).recordsPage},
		{"GET /view", (*visit).viewPage},
		{"GET /answers", (*visit).answersPage},
		{"GET /why", (*visit).why},
		{"GET /edit", (*visit).editPage},
		{"POST /edit", (*visit).edit},
		{"GET /players", (*visit).playersPage},
		{"POST /players", (*visit).changePlayers},
		{"GET /amend", (*visit).amendPage},
		{"POST /amend", (*visit).amend},
		{"GET /undo", (*visit).undoPage},
		{"POST /undo", (*visit).undo},
		{"GET /links", (*visit).linksPage},
		{"POST /links", (*visit).revoke},
		{"GET /reports", (*visit).reports},
		{"GET /report", (*visit).earlierReport},
		{"GET /reports/{path...}", (*visit).file},
		{"GET /rules", (*visit).rules},
		{"GET /history", (*visit).history},
	}...)
}

func refereeFrame(progress campaign.Progress) frame {
	tabs := []tab{
		{Name: "Now"},
		{Name: "Views", Path: "view"},
		{Name: "Reports", Path: "reports"},
		{Name: "Links", Path: "links"},
		{Name: "Answers", Path: "answers"},
		{Name: "Why", Path: "why"},
		{Name: "Edit", Path: "edit"},
		{Name: "Undo", Path: "undo"},
		{Name: "Players", Path: "players"},
		{Name: "Amend", Path: "amend"},
		{Name: "Rules", Path: "rules"},
	}
	switch {
	case progress.TableGame:
		tabs = recordTabs(tabs)
	case progress.Stage == campaign.Over:
		tabs = append(tabs, tab{Name: "History", Path: "history"})
	}
	return frameOf(progress.Truth, tabs)
}
