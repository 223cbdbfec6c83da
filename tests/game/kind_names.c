#include "game/kind.h"

#include "test.h"

TEST(every_kind_with_a_family_is_found_by_its_name) {
    EACH_KIND(kind) {
        if (family_of(kind))
            CHECK_INT(kind_with_name(kind_info(kind)->name), kind);
    }
    CHECK_INT(kind_with_name("Keg ram"), KIND_KEG_RAM);
    CHECK_INT(kind_with_name("keg"), KIND_NONE);
    CHECK_INT(kind_with_name(""), KIND_NONE);
}
