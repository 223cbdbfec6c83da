#include "base/failure.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

__attribute__((format(printf, 3, 0))) static void describe(Failure *failure, Status status,
                                                           const char *format, va_list arguments) {
    char raw[sizeof failure->text];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_copy_printable(failure->text, sizeof failure->text, raw);
    failure->status = status;
}

bool fail(Failure *failure, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(failure, STATUS_FAILED, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_usage(Failure *failure, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(failure, STATUS_USAGE, format, arguments);
    va_end(arguments);
    return false;
}
