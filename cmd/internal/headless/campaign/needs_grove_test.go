package campaign_test

var groveNeeds = map[string][]need{}
