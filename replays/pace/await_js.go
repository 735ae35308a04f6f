package pace

import "syscall/js"

// Rejection is the error of a promise that was not kept.
type Rejection struct{ Reason js.Value }

// Error is the reason in JavaScript's words.
func (r Rejection) Error() string { return js.Global().Call("String", r.Reason).String() }

// Await leaves the thread to the page until a promise is settled. Its error is a [Rejection].
func Await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	settle := func(note func(js.Value)) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			note(args[0])
			close(settled)
			return nil
		})
	}
	kept, broken := settle(func(v js.Value) { value = v }), settle(func(v js.Value) { err = Rejection{v} })
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}
