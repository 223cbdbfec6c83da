/* The page of tables, made from the content rows. */
#include "game/content/themes.h"
#include "game/rule_text.h"
#include "support/manual.h"

static void write_symbol(FILE *out, const KindInfo *row) {
    const char ascii[] = {(char)row->ascii, '\0'};
    fputs("| ", out);
    fprintf(out, row->ascii == '`' ? "`` %s ``" : row->ascii == '|' ? "`\\%s`" : "`%s`", ascii);
    fputc(' ', out);
}

static void write_figure(FILE *out, int32_t figure) {
    if (figure == 0)
        fputs("| ", out);
    else
        fprintf(out, "| %d ", figure);
}

static void write_monster(FILE *out, Kind kind) {
    const KindInfo *row = kind_info(kind);
    write_symbol(out, row);
    fprintf(out, "| %s | %d ", row->name, row->health);
    write_figure(out, row->harm);
    write_figure(out, row->heavy);
    fprintf(out, "| %s |\n", rule_text(kind, 1).text);
}

static void write_monsters(FILE *out) {
    static const char heading[] = "| | Monster | Health | Damage | Heavy | What it does |\n"
                                  "| --- | --- | ---: | ---: | ---: | --- |\n";
    bool listed[KIND_COUNT] = {false};
    fputs("\n## Themes and their monsters\n", out);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        if (theme == THEME_PLUMB_ROOM) /* It borrows its monsters. */
            continue;
        fprintf(out, "\n### %s\n\n%s\n\n%s", theme_name(theme), theme_lore(theme), heading);
        for (const KindId *kind = theme_rules(theme)->kinds; *kind; kind++)
            if (is_dealt_by_seed(*kind)) {
                write_monster(out, *kind);
                listed[*kind] = true;
            }
    }
    fprintf(out, "\n### Wardens\n\n%s", heading);
    EACH_KIND(kind)
        if (kind_has(kind, TAG_WARDEN)) {
            write_monster(out, kind);
            listed[kind] = true;
        }
    fprintf(out, "\n### Others\n\n%s", heading);
    EACH_KIND(kind)
        if (category_of(kind) == CATEGORY_MONSTER && !listed[kind])
            write_monster(out, kind);
}

static void write_trades(FILE *out) {
    fputs("\n## Trades\n\n| Trade | Its verb | Uses a level | Kit |\n| --- | --- | ---: | --- |\n",
          out);
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++) {
        const KindInfo *row = kind_info(trade_kind(trade));
        const Item *kit = kind_info(trade_kit(trade_kind(trade)))->holds;
        fprintf(out, "| %s | %s | %d |", row->name, rule_text(trade_kind(trade), 1).text,
                row->uses);
        for (int32_t i = 0; i < KIT_ITEMS && kit[i].kind; i++)
            fprintf(out, kit[i].count > 1 ? "%s %s ×%d" : "%s %s", i ? "," : "",
                    item_name(kit[i]).text, kit[i].count);
        fputs(" |\n", out);
    }
    fputs("\n| Rank | Adds |\n| ---: | --- |\n", out);
    for (int32_t rank = 1; rank <= LAST_RANK; rank++)
        fprintf(out, "| %d | %s |\n", rank, rule_text(rank_rule(rank), 1).text);
}

typedef struct {
    const char *title;
    Category categories[5];
    bool drawn;   /* with a symbol */
    bool wagered; /* the wagers of wagers, which other sections leave out */
} Section;

static bool is_in(const Section *section, Kind kind) {
    bool named = false;
    for (int32_t i = 0; section->categories[i]; i++)
        named |= section->categories[i] == category_of(kind);
    return named && section->wagered == (kind_info(kind)->wager != NULL);
}

static void write_section(FILE *out, const Section *section) {
    fprintf(out, "\n## %s\n\n%s", section->title,
            section->drawn ? "| | Name | What it does |\n| --- | --- | --- |\n"
                           : "| Name | What it does |\n| --- | --- |\n");
    EACH_KIND(kind) {
        const KindInfo *row = kind_info(kind);
        if (!is_in(section, kind))
            continue;
        if (section->drawn)
            write_symbol(out, row);
        fprintf(out, "| %s ", row->name);
        fprintf(out, "| %s |\n", rule_text(kind, 1).text);
    }
}

static int symbol_of(Category category) {
    EACH_KIND(kind)
        if (category_of(kind) == category)
            return kind_info(kind)->ascii;
    return ' ';
}

void manual_write_content(FILE *out) {
    static const Section sections[] = {
        {"Elites", {CATEGORY_ELITE}, false, false},
        {"Conditions", {CATEGORY_CONDITION}, false, false},
        {"Weapons", {CATEGORY_WEAPON}, true, false},
        {"Armour", {CATEGORY_ARMOUR}, false, false},
        {"Traits", {CATEGORY_TRAIT}, false, false},
        {"Relics", {CATEGORY_RELIC}, false, false},
        {"Other items",
         {CATEGORY_CONSUMABLE, CATEGORY_UPGRADE, CATEGORY_KEY, CATEGORY_PRIZE},
         true,
         false},
        {"Wagers", {CATEGORY_FURNITURE}, false, true},
        {"Furniture and traps", {CATEGORY_CHEST, CATEGORY_FURNITURE, CATEGORY_TRAP}, true, false},
        {"Ground and air", {CATEGORY_TERRAIN}, true, false},
        {"Statuses", {CATEGORY_STATUS}, false, false},
    };
    fputs(
        "# Monsters, items and relics\n\n"
        "`make generated` writes this page from the game's own tables. [Playing](playing.md) has "
        "the "
        "rules.\nYou need not read any of it: the game has a card for each. The numbers are those "
        "of depths 1 to 3;\n"
        "further down, [the ground hurts monsters more](playing.md#the-ground), and the cards say "
        "how much.\n\n",
        out);
    fprintf(out,
            "Symbols are the ASCII ones; all armour is `%c`, and all relics are `%c`. *Heavy* is "
            "the damage of a\nmarked attack, or of a burst.\n",
            symbol_of(CATEGORY_ARMOUR), symbol_of(CATEGORY_RELIC));
    write_trades(out);
    write_monsters(out);
    for (int32_t i = 0; i < COUNT_OF(sections); i++)
        write_section(out, &sections[i]);
}
