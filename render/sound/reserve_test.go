package sound

import "testing"

// speaker stands for oto and a device, which takes a block at a time.
type speaker struct {
	reserve       reserve
	waiting, size int
}

// play returns how many blocks were padded, and the most that a sound had to wait.
func (s *speaker) play(blockMillis, millis int) (gaps, delayMillis int) {
	for range millis / blockMillis {
		for s.waiting < max(s.size, 1) {
			s.size = s.reserve.refill(s.waiting, chunkBytes)
			s.waiting += chunkBytes
		}
		delayMillis = max(delayMillis, s.waiting/bytesPerMillis)
		if s.waiting -= blockMillis * bytesPerMillis; s.waiting < 0 {
			s.waiting, gaps = 0, gaps+1
		}
	}
	return gaps, delayMillis
}

func TestAnyDeviceHasNoGapFromTheStartAndSoonLittleDelay(t *testing.T) {
	for block := 1; block <= 190; block++ {
		var s speaker
		early, _ := s.play(block, 1500)
		if late, delay := s.play(block, 60_000); early+late > 0 || delay > max(28, block*4/3+4) {
			t.Errorf("blocks of %d ms: %d gaps, and a delay of %d ms", block, early+late, delay)
		}
	}
}

func TestAChangeOfDeviceCostsAtMostOneGapAndTheDelayComesBackDown(t *testing.T) {
	for _, slow := range []int{21, 32, 43, 64, 128} {
		var s speaker
		s.play(5, 20_000)
		if gaps, _ := s.play(slow, 60_000); gaps > 1 {
			t.Errorf("%d gaps after a change to blocks of %d ms", gaps, slow)
		}
		gaps, _ := s.play(5, 9000)
		if _, delay := s.play(5, 1000); gaps > 0 || delay > 28 {
			t.Errorf("back from blocks of %d ms: %d gaps, and a delay of %d ms", slow, gaps, delay)
		}
	}
}

func TestADeviceThatNowAndThenTakesMoreHasNoGap(t *testing.T) {
	var s speaker
	for range 30 {
		large, _ := s.play(96, 96)
		if small, _ := s.play(32, 3000); large+small > 0 {
			t.Fatalf("%d gaps", large+small)
		}
	}
}
