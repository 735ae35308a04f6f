package campaign_test

var summitNeeds = map[string][]need{}
