/* The map's order of emphasis, measured by the light that each cell gives off. */
#include "base/memory.h"
#include "test.h"
#include "ui/cells.h"

#include <ctype.h>

typedef enum {
    RANK_PLAYER,
    RANK_THREAT, /* hunters and marked squares */
    RANK_MONSTER,
    RANK_PRIZE,
    RANK_HAZARD,
    RANK_DOOR,
    RANK_FURNITURE,
    RANK_FLOOR,
    RANK_COUNT
} Rank;

typedef struct {
    double least, most;
    const char *faintest, *strongest;
} Band;

typedef struct {
    double (*measure)(Cell cell);
    Palette palette;
    Theme theme;
    Spot floor;
    Band bands[RANK_COUNT];
} Survey;

/* sRGB's curve, to within 0.002. */
static double linear(uint32_t channel) {
    const double value = (channel & 0xFF) / 255.0;
    return value * (value * (value * 0.305306011 + 0.682171111) + 0.012522878);
}

static double luminance(uint8_t colour) {
    const uint32_t rgb = colour_rgb(colour);
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
}

/* A character inks about a quarter of its cell, and a dot a quarter of that. */
static double inked_share(Cell cell) {
    return cell.glyph.ascii == '.' ? 1.0 / 16 : 1.0 / 4;
}

static double light_in_256_colours(Cell cell) {
    return inked_share(cell) * luminance(cell.ink.fore) +
           (1 - inked_share(cell)) * luminance(cell.ink.back);
}

/* With 16 colours or none the terminal chooses the shades, so only the style is ours. */
static double light_by_style(Cell cell) {
    const uint8_t style = cell.ink.style;
    const double strength = style & STYLE_BOLD ? 1 : style & STYLE_DIM ? 0.2 : 0.55;
    return strength * (style & STYLE_REVERSE ? 1 - inked_share(cell) : inked_share(cell));
}

static void note(Survey *survey, Rank rank, Cell cell, const char *name) {
    Band *band = &survey->bands[rank];
    const double light = survey->measure(cell);
    if (!band->faintest || light < band->least)
        *band = (Band){light, band->most, name, band->strongest};
    if (!band->strongest || light > band->most)
        *band = (Band){band->least, light, band->faintest, name};
}

static void note_spot(Survey *survey, Rank rank, Spot spot, const char *name) {
    note(survey, rank, spot_cell(survey->palette, survey->theme, spot), name);
    note(survey, rank, quiet_spot_cell(survey->palette, survey->theme, spot), name);
}

static void note_monster(Survey *survey, Kind kind) {
    Sighting monster = {.kind = kind, .mood = MOOD_ASLEEP};
    const char *name = kind_info(kind)->name;
    note(survey, RANK_MONSTER, monster_cell(survey->palette, &monster, survey->floor), name);
    monster.mood = MOOD_HUNTING;
    note(survey, kind_has(kind, TAG_ALLY) ? RANK_MONSTER : RANK_THREAT,
         monster_cell(survey->palette, &monster, survey->floor), name);
}

static void note_kind(Survey *survey, Kind kind) {
    const KindInfo *info = kind_info(kind);
    Spot spot = survey->floor;
    if (info->category == CATEGORY_MONSTER) {
        note_monster(survey, kind);
    } else if (family_of(kind) == FAMILY_ITEMS) {
        spot.item = one_of(kind);
        note_spot(survey, RANK_PRIZE, spot, info->name);
    } else if (info->category == CATEGORY_CHEST || info->category == CATEGORY_TRAP ||
               info->category == CATEGORY_FURNITURE) {
        spot.fixture = (KindId)kind;
        note_spot(survey,
                  info->category == CATEGORY_TRAP                   ? RANK_HAZARD
                  : info->wager || info->category == CATEGORY_CHEST ? RANK_PRIZE
                                                                    : RANK_FURNITURE,
                  spot, info->name);
    }
}

static void note_doors(Survey *survey) {
    static const Kind fittings[] = {KIND_NONE,      KIND_KEYSTONE,  KIND_BRASS_LOCK,
                                    KIND_IRON_LOCK, KIND_BONE_LOCK, KIND_GATE};
    Spot door = survey->floor;
    for (door.ground = GROUND_DOOR_SHUT; door.ground < GROUND_COUNT; door.ground++)
        for (door.lintel = LINTEL_NONE; door.lintel < LINTEL_COUNT; door.lintel++)
            for (int32_t i = 0; i < COUNT_OF(fittings); i++) {
                door.fixture = (KindId)fittings[i];
                note_spot(survey, RANK_DOOR, door, "a door");
            }
}

static void note_ground(Survey *survey) {
    static const struct {
        Kind cover;
        Rank rank;
    } covers[] = {{KIND_FIRE, RANK_HAZARD},      {KIND_SCREE, RANK_HAZARD},
                  {KIND_PUFFBALL, RANK_HAZARD},  {KIND_ICE, RANK_HAZARD},
                  {KIND_GREASE, RANK_FURNITURE}, {KIND_TALL_CAPS, RANK_FURNITURE}};
    Spot spot = survey->floor;
    note_spot(survey, RANK_FLOOR, spot, "floor");
    note(survey, RANK_PLAYER, player_cell(survey->palette, spot), "the player");
    for (int32_t i = 0; i < COUNT_OF(covers); i++) {
        spot.cover = (KindId)covers[i].cover;
        note_spot(survey, covers[i].rank, spot, kind_info(spot.cover)->name);
    }
    spot = survey->floor;
    spot.ground = GROUND_STAIRS;
    note_spot(survey, RANK_PRIZE, spot, "the stairs");
    spot.flags |= SPOT_MARKED;
    note_spot(survey, RANK_THREAT, spot, "a mark");
    note(survey, RANK_PLAYER, player_cell(survey->palette, spot), "the player on a mark");
}

/* `ties` has a bit for each rank that may be only as strong as the next. */
static void check_order(Survey survey, uint32_t ties) {
    EACH_KIND(kind)
        note_kind(&survey, kind);
    note_doors(&survey);
    note_ground(&survey);
    for (int32_t rank = RANK_PLAYER; rank < RANK_FLOOR; rank++) {
        const Band upper = survey.bands[rank], lower = survey.bands[rank + 1];
        CHECK_THAT(ties >> rank & 1 ? upper.least >= lower.most : upper.least > lower.most,
                   "%s (%.3f) is no stronger than %s (%.3f) in the %s, at light %d", upper.faintest,
                   upper.least, lower.strongest, lower.most, theme_name(survey.theme),
                   survey.floor.light);
    }
}

static void check_everywhere(double (*measure)(Cell), uint32_t ties) {
    for (Palette palette = PALETTE_STANDARD; palette <= PALETTE_COLOUR_BLIND; palette++)
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            for (int32_t light = 0; light < LIGHT_LEVELS; light++)
                check_order((Survey){.measure = measure,
                                     .palette = palette,
                                     .theme = theme,
                                     .floor = {.ground = GROUND_FLOOR,
                                               .light = (uint8_t)light,
                                               .flags = SPOT_VISIBLE}},
                            ties);
}

TEST(in_256_colours_each_rank_of_the_map_outshines_all_of_the_next) {
    check_everywhere(light_in_256_colours, 0);
}

/* There are fewer styles than ranks. */
TEST(in_16_colours_or_none_no_rank_of_the_map_outshines_the_one_before) {
    check_everywhere(light_by_style, 1U << RANK_MONSTER | 1U << RANK_HAZARD);
}

TEST(a_hunter_in_fire_stands_out_from_the_flames) {
    const Spot fire = {.ground = GROUND_FLOOR, .flags = SPOT_VISIBLE, .haze = KIND_FIRE};
    const Cell flames = spot_cell(PALETTE_STANDARD, THEME_WORKS, fire);
    const Sighting hunter = {.kind = KIND_KEG_RAM, .mood = MOOD_HUNTING};
    const Cell cell = monster_cell(PALETTE_STANDARD, &hunter, fire);
    CHECK(light_in_256_colours(cell) > 3 * light_in_256_colours(flames));
    CHECK(light_by_style(cell) > 2 * light_by_style(flames));
    /* The usual least contrast for text. */
    CHECK(luminance(cell.ink.fore) + 0.05 > 4.5 * (luminance(cell.ink.back) + 0.05));
}

TEST(no_furniture_is_drawn_as_a_digit) {
    for (const KindId *kind = kinds_in(CATEGORY_FURNITURE); *kind; kind++) {
        const uint16_t glyph = kind_cell(PALETTE_STANDARD, *kind).glyph.unicode;
        CHECK_THAT((glyph > 0x7F || !isdigit(glyph)) && glyph != u'Θ' && glyph != u'Φ' &&
                       glyph != 'O',
                   "the %s", kind_info(*kind)->name);
    }
}
