/* Shorthands for writing rows. */
#ifndef GAME_CONTENT_ROW_MACROS_H
#define GAME_CONTENT_ROW_MACROS_H

#define BASICS(group, title, letter, colour, text)                                                 \
    .category = (group), .name = (title), .ascii = (letter), .hue = (colour), .rule = (text)
#define TAG(name) .tags[TAG_##name] = true
#define DRAWN(name) .drawing = DRAWING_##name
#define CLASHES(...) .clashes = ((const Tag[]){__VA_ARGS__, TAG_COUNT})
#define WORKS_WITH(...) .partners = ((const KindId[]){__VA_ARGS__, KIND_NONE})
#define HOOKS(...) .hooks = ((Hook *const[HOOK_POINTS]){__VA_ARGS__})
#define IMMUNE(kind)                                                                               \
    { .against = (kind), .percent_off = 100 }

#define MONSTER(title, letter, colour, life, blow, text)                                           \
    BASICS(CATEGORY_MONSTER, title, letter, colour, text), .health = (life), .harm = (blow)
#define WEAPON(title, blow, reach, text)                                                           \
    BASICS(CATEGORY_WEAPON, title, ')', HUE_CYAN, text), .harm = (blow), .range = (reach)
#define ARMOUR(title, text) BASICS(CATEGORY_ARMOUR, title, '[', HUE_CYAN, text)
#define CONSUMABLE(title, letter, colour, text)                                                    \
    BASICS(CATEGORY_CONSUMABLE, title, letter, colour, text)
#define FLASK(title, colour, spread, text)                                                         \
    CONSUMABLE(title, ']', colour, text), .unicode = u'δ', .aim = AIM_CELL, .range = 7,            \
                                          .radius = (spread)
#define KEY(title, colour, text) BASICS(CATEGORY_KEY, title, '-', colour, text)
#define FEATURE(group, title, letter, symbol, colour, text)                                        \
    BASICS(group, title, letter, colour, text), .unicode = (symbol)
#define LOCK(title, colour, text) FEATURE(CATEGORY_LOCK, title, '=', u'≡', colour, text)
#define TRAP(title, colour, text) FEATURE(CATEGORY_TRAP, title, '^', 0, colour, text)
#define FURNITURE(...) FEATURE(CATEGORY_FURNITURE, __VA_ARGS__)
#define TERRAIN(...) FEATURE(CATEGORY_TERRAIN, __VA_ARGS__)
#define RELIC(title, text) BASICS(CATEGORY_RELIC, title, '"', HUE_VIOLET, text)
#define UPGRADE(title, colour, text)                                                               \
    BASICS(CATEGORY_UPGRADE, title, '$', colour, text), TAG(UNDEALT)
#define IMPROVEMENT(whose, title, text)                                                            \
    UPGRADE(title, HUE_YELLOW, text), .trade = (whose), .worth = 5
#define STATUS(title, text) BASICS(CATEGORY_STATUS, title, ' ', HUE_YELLOW, text)
#define TRAIT(title, text) BASICS(CATEGORY_TRAIT, title, ' ', HUE_CYAN, text)
#define TRADE(title, action, times, text)                                                          \
    BASICS(CATEGORY_TRADE, title, '@', HUE_WHITE, text), .verb = (action), .uses = (times)
#define KIT(title, colour, text) BASICS(CATEGORY_KIT, title, '(', colour, text), TAG(UNDEALT)
#define SOME(kind, many)                                                                           \
    { (kind), KIND_NONE, (many) }
#define ONE(kind) SOME(kind, 1)
#define RANK(title, text) BASICS(CATEGORY_RANK, title, ' ', HUE_RED, text)
#define ELITE(title, text) BASICS(CATEGORY_ELITE, title, ' ', HUE_PINK, text)
#define TOOL(title, text) BASICS(CATEGORY_TOOL, title, ' ', HUE_YELLOW, text), TAG(UNIQUE)
#define CONDITION(title, text) BASICS(CATEGORY_CONDITION, title, ' ', HUE_PINK, text)

#endif
