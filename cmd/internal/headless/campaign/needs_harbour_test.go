package campaign_test

var harbourNeeds = map[string][]need{}
