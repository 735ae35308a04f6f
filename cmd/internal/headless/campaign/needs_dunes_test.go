package campaign_test

var dunesNeeds = map[string][]need{}
