package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// A process can open the device only once, and ALSA and JACK print from C, so the test
// runs itself again as a child whose drivers are configured to have no device.
func TestNoDeviceMeansSilenceAndNothingPrinted(t *testing.T) {
	if os.Getenv("SOUND_TEST_CHILD") != "" {
		p := Open()
		p.Music("title")
		if _, err := openDevice(); err == nil {
			t.Fatal("a device opened")
		}
		p.SetVolumes(1, 1)
		p.Cue(Confirm)
		p.Close()
		os.Exit(0) // before the test runner prints its verdict
	}
	dir := t.TempDir()
	config := filepath.Join(dir, "asound.conf")
	if err := os.WriteFile(config, []byte("pcm.default { type jack; playback_ports { 0 left; 1 right } }\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "SOUND_TEST_CHILD=1", "GOCOVERDIR="+dir,
		"ALSA_CONFIG_PATH="+config, "JACK_DEFAULT_SERVER=ghostline-absent", "JACK_NO_START_SERVER=1", "PULSE_SERVER=unix:"+filepath.Join(dir, "absent"))
	if output, err := child.CombinedOutput(); err != nil || len(output) > 0 {
		t.Errorf("error %v, output:\n%s", err, output)
	}
}
