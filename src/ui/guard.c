#include "guard.h"

/* Keyboards repeat every 30 to 90 ms; fingers are slower than this. */
enum { REPEAT_MILLISECONDS = 110 };

/* A held key pauses before its first repeat, which therefore looks like a fresh press. The guard
 * stays up after that one, to catch the rest. */
void guard_raise(Guard *guard) {
    guard->doubt = 2;
}

bool guard_blocks(Guard *guard, Key key) {
    const bool same = key.code == guard->last.code;
    const bool held = same && key.time - guard->last.time <= REPEAT_MILLISECONDS;
    guard->last = key;
    if (guard->doubt == 0)
        return false;
    if (held || key.queued) {
        guard->doubt = 1;
        return true;
    }
    guard->doubt = same ? guard->doubt - 1 : 0;
    return false;
}
