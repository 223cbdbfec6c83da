#include "base/files.h"

#include <fcntl.h>
#include <unistd.h>

void reserve_standard_descriptors(void) {
    int descriptor = 0;
    do
        descriptor = open("/dev/null", O_RDONLY);
    while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    if (descriptor >= 0)
        close(descriptor);
}
