/* Each category has its own outline, so that the map still reads when printed in black and white.
 */
#include "map.h"

#include "export/escape.h"

#include <ctype.h>
#include <string.h>

enum { LETTER_BASELINE = 4 };

typedef struct {
    const char *outline;
    const char *fill;   /* NULL for the colour of its metal */
    const char *letter; /* the colour of the kind's letter; NULL to leave it out */
    Point shift;        /* of the letter, from the middle */
} Token;

#define CIRCLE "M-8.5 0a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0z"
#define DIAMOND "M0-9.5 9.5 0 0 9.5-9.5 0z"

static const Token ITEM = {DIAMOND, "#ffe08a", INK, {0, 0}};
static const Token TOKENS[CATEGORY_COUNT] = {
    [CATEGORY_MONSTER] = {CIRCLE, "#a8281f", "#fff", {0, 0}},
    [CATEGORY_KEY] = {"M-8 0a3.5 3.5 0 1 1 6.8 1.3H3V5H5V1.3H6V5H8.5V-1.3H-1.2A3.5 3.5 0 0 1-8 0z",
                      NULL,
                      INK,
                      {4, -7}},
    [CATEGORY_LOCK] = {"M-6-2H6V8H-6zM-4.5-2v-2a4.5 4.5 0 0 1 9 0v2H2.5v-2a2.5 2.5 0 0 0-5 0v2z",
                       NULL,
                       INK,
                       {0, 3}},
    [CATEGORY_CHEST] = {"M-8 6V-2q0-4 4-4H4q4 0 4 4V6zM-8-1H8M-1.5-1v3h3v-3",
                        "#d9a05b",
                        NULL,
                        {0, 0}},
    [CATEGORY_KEYSTONE] = {"M-7-7H7L4 7H-4z", "#7fb2a8", NULL, {0, 0}},
    [CATEGORY_TRAP] = {"M0 11-10-7H10z", "#d9c2f0", INK, {0, 0}},
    [CATEGORY_FURNITURE] = {"M-7.5-7.5h15v15h-15z", "#ddd8cd", INK, {0, 0}},
    [CATEGORY_TERRAIN] = {"M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0z", "#fff", INK, {0, 0}},
};

TokenId svg_token_id(Kind kind) {
    TokenId id;
    snprintf(id.text, sizeof id.text, "k%d", kind);
    return id;
}

static const char *metal_of(Hue hue) {
    return hue == HUE_BLUE ? "#9fbbdd" : hue == HUE_WHITE ? "#fffaf0" : "#ffc933";
}

/* On screen, traps share one character, and a cask looks like a room's number. Only colour pairs
 * a lock with its key there, so on paper they share a figure. */
static uint32_t letter_of(Kind kind) {
    const KindInfo *info = kind_info(kind);
    if (lock_number(kind))
        return (uint32_t)('0' + lock_number(kind));
    const char *space = strrchr(info->name, ' ');
    const bool by_name = info->category == CATEGORY_TRAP || info->category == CATEGORY_FURNITURE;
    return by_name ? (uint32_t)toupper(space ? space[1] : info->name[0]) : info->ascii;
}

static void define_kind(FILE *out, Kind kind) {
    const KindInfo *info = kind_info(kind);
    Token token = TOKENS[info->category].outline ? TOKENS[info->category] : ITEM;
    if (kind_info(kind)->wash)
        token = (Token){TOKENS[CATEGORY_FURNITURE].outline, kind_info(kind)->wash, NULL, {0, 0}};
    fprintf(out, "<g id=\"%s\"><title>%s</title><path d=\"%s\" fill=\"%s\" stroke=\"" INK "\"/>",
            svg_token_id(kind).text, info->name, token.outline,
            token.fill ? token.fill : metal_of(info->hue));
    if (token.letter) {
        fprintf(out,
                "<text x=\"%d\" y=\"%d\" fill=\"%s\" font-family=\"DejaVu Sans "
                "Mono,Menlo,Consolas,monospace\" "
                "font-size=\"12\" font-weight=\"bold\" text-anchor=\"middle\">",
                token.shift.x, token.shift.y + LETTER_BASELINE, token.letter);
        escape_xml_character(out, letter_of(kind));
        fputs("</text>", out);
    }
    fputs("</g>\n", out);
}

void svg_define_tokens(FILE *out, const int32_t counts[KIND_COUNT]) {
    fputs("<defs>\n"
          "<g id=\"start\"><path d=\"M-9-9H9V9H-9z\" fill=\"#cdeccf\" stroke=\"" INK "\"/>"
          "<path d=\"M0-6.5 6 0H2.5V6h-5V0H-6z\"/></g>\n"
          "<path id=\"exit\" d=\"M-9-9H9V9H-9zM-7-5.5H7M-5.2-2H5.2M-3.4 1.5H3.4M-1.6 5H1.6\" "
          "fill=\"#ffe08a\" stroke=\"" INK "\" stroke-width=\"1.6\"/>\n"
          "<path id=\"door\" d=\"M-4-9H4V9H-4z\" fill=\"#c99a62\" stroke=\"" INK
          "\" stroke-width=\"1.6\"/>\n"
          "<path id=\"door-across\" d=\"M-9-4H9V4H-9z\" fill=\"#c99a62\" stroke=\"" INK
          "\" stroke-width=\"1.6\"/>\n",
          out);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (counts[kind] > 0)
            define_kind(out, kind);
    fputs("</defs>\n", out);
}
