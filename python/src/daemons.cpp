// At exit, Python ends a daemon thread that asks for the GIL by pthread_exit, which unwinds the
// thread's stack. That can happen within any Python code that the module calls: a game's function,
// an iterator, `__index__`. Our destructors would then drop references without the GIL, and a
// handler comes too late, after the destructors of the frames below it. So the linker sends the
// module's unwinding through this function, which keeps such a thread waiting at its first C++
// frame until the process ends.
#include <unistd.h>
#include <unwind.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names.
extern "C" {

_Unwind_Reason_Code __real___gxx_personality_v0(int, _Unwind_Action, _Unwind_Exception_Class,
                                                _Unwind_Exception*, _Unwind_Context*);

_Unwind_Reason_Code __wrap___gxx_personality_v0(int version, _Unwind_Action actions,
                                                _Unwind_Exception_Class kind,
                                                _Unwind_Exception* exception,
                                                _Unwind_Context* frame) {
  if ((actions & _UA_FORCE_UNWIND) == 0)
    return __real___gxx_personality_v0(version, actions, kind, exception, frame);
  while (true) pause();
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
