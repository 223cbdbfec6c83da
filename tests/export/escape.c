#include "base/memory.h"
#include "export/picture.h"
#include "support/program.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

#define HOSTILE "a\"\\<b>&amp;\033[2j\n\xff\u2028\u00e9"

TEST(a_hostile_phrase_stays_text_in_every_format) {
    const char *xml = "a&#34;\\&#60;b&#62;&#38;amp;?[2j???\u00e9";
    CHECK_HAS(RUN("map", "-s", HOSTILE, "--format", "json").out,
              "\"phrase\":\"a\\\"\\\\<b>&amp;\\u001b[2j\\u000a\\ufffd\\u2028\u00e9\",");
    CHECK_HAS(RUN("map", "-s", HOSTILE, "--format", "dot").out,
              "Seed a\\\"\\\\<b>&amp;amp;?[2j???\u00e9,");
    CHECK_HAS(RUN("map", "-s", HOSTILE, "--format", "tmx").out, xml);
    CHECK_HAS(RUN("explain", "-s", HOSTILE).out, "Seed a\"\\<b>&amp;?[2j???\u00e9,");
    const char *pictures[] = {RUN("map", "-s", HOSTILE, "--format", "svg").out,
                              RUN("explain", "-s", HOSTILE, "--format", "svg").out};
    for (int32_t i = 0; i < 2; i++) {
        CHECK_HAS(pictures[i], xml);
        CHECK(!strstr(pictures[i], "<b>") && !strpbrk(pictures[i], "\033\xff"));
    }
}

TEST(a_picture_draws_lines_and_shades_as_shapes_and_the_rest_as_text) {
    const Ink white = {.fore = 231, .back = 16};
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){5, 1});
    canvas_text(&canvas, (Point){0, 0}, white, "<a");
    canvas_put(&canvas, (Point){2, 0}, (Glyph){0x2514, '+'}, white);
    canvas_put(&canvas, (Point){3, 0}, (Glyph){0x2592, '#'}, white);
    canvas_put(&canvas, (Point){4, 0}, (Glyph){0x2551, '|'}, white);
    char *svg = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&svg, &size);
    picture_write_svg(out, &canvas, "title");
    fclose(out);
    CHECK_HAS(svg, "x=\"10 20\">&#60;a</text>");
    CHECK_HAS(svg, "<path stroke=\"#ffffff\" stroke-width=\"2\" d=\"M34 20h6M35 10v11\"/>");
    CHECK_HAS(svg, "<rect x=\"10\" y=\"10\" width=\"30\" height=\"20\" fill=\"#000000\"/>");
    CHECK_HAS(svg, "<rect x=\"40\" y=\"10\" width=\"10\" height=\"20\" fill=\"#7f7f7f\"/>");
    CHECK_HAS(svg, "<path stroke=\"#ffffff\" stroke-width=\"6\" d=\"M55 10v20\"/>");
    CHECK_HAS(svg, "<path stroke=\"#000000\" stroke-width=\"2\" d=\"M55 10v20\"/>");
    free(svg);
    canvas_free(&canvas);
}

TEST(a_prefabs_name_stays_text_in_every_format) {
    static const char *const spellings[][2] = {{"json", "\"prefab\":\"a<b>&\\\"c\""},
                                               {"dot", "prefab=\"a<b>&\\\"c\""},
                                               {"tmx", "value=\"a&#60;b&#62;&#38;&#34;c\""},
                                               {"svg", "a&#60;b&#62;&#38;&#34;c"}};
    folder_write("a<b>&\"c.txt", ".....\n.....\n.....\n");
    for (int32_t i = 0; i < COUNT_OF(spellings); i++) {
        const char *out =
            RUN("map", "1", "--prefab", "a<b>&\"c.txt", "--format", spellings[i][0]).out;
        CHECK_HAS(out, spellings[i][1]);
        CHECK(!strstr(out, "&\"c"));
    }
}

TEST(dot_escapes_a_name_once_and_no_backslash_eats_a_quote) {
    static const char *const spellings[][3] = {{"a&b\\c.txt", ". a&amp;b\\\\c", "=\"a&b\\c\","},
                                               {"end\\.txt", ". end\\\\", "=\"end\\\\\","},
                                               {"a\\\"b.txt", ". a\\\\\\\"b", "=\"a\\\\\\\"b\","}};
    for (int32_t i = 0; i < COUNT_OF(spellings); i++) {
        folder_write(spellings[i][0], ".....\n.....\n");
        const char *out = RUN("map", "1", "--prefab", spellings[i][0], "--format", "dot").out;
        CHECK_HAS(out, spellings[i][1]);
        CHECK_HAS(out, spellings[i][2]);
    }
}
