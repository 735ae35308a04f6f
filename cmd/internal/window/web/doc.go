// Package web starts the game in a browser, as package commands does on a desktop.
// Its tests play the whole site in Chromium.
package web
