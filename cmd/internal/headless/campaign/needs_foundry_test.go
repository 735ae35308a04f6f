package campaign_test

var foundryNeeds = map[string][]need{}
