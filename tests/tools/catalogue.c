/* Prints the catalogue of seeds. .ci/check-catalogue builds it in several ways, and compares. */
#include "support/catalogue.h"

#include <stdlib.h>

int main(void) {
    catalogue_write(stdout);
    return EXIT_SUCCESS;
}
