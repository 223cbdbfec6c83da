#include "record/daily.h"

#include "base/seed.h"

#include <string.h>
#include <time.h>

enum { DAY_SECONDS = 24 * 60 * 60, FIRST_WEEKDAY = 3 /* 1970 began on a Thursday */ };
enum { FIRST_DATE = 19700101, LAST_DATE = 99991231 };

static int64_t midnight(int32_t day) {
    return (int64_t)day * DAY_SECONDS;
}

int32_t day_of(uint64_t unix_time) {
    return unix_time / DAY_SECONDS < LAST_DAY ? (int32_t)(unix_time / DAY_SECONDS) : LAST_DAY;
}

int32_t day_of_seed(uint64_t seed) {
    if (seed < FIRST_DATE || seed > LAST_DATE)
        return NO_DAY;
    const int32_t date = (int32_t)seed;
    struct tm parts = {
        .tm_year = date / 10000 - 1900, .tm_mon = date / 100 % 100 - 1, .tm_mday = date % 100};
    const int32_t day = day_of((uint64_t)timegm(&parts));
    return seed_daily(midnight(day)).value == seed ? day : NO_DAY;
}

Start start_of_daily(int32_t day) {
    return start_daily(midnight(day));
}

int32_t weekday_of(int32_t day) {
    return (day + FIRST_WEEKDAY) % DAYS_A_WEEK;
}

Date date_of(int32_t day) {
    Date date = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){(time_t)midnight(day)}, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
    return date;
}

bool is_daily(uint64_t seed, Start start, int32_t day_begun) {
    const Start days = start_of_daily(day_begun);
    return day_of_seed(seed) == day_begun && start.trade == days.trade && start.rank == days.rank;
}

/* How many are of that day or earlier. The search is from the end, where most days asked for are.
 */
static int32_t count_until(const Dailies *dailies, int32_t day) {
    int32_t count = dailies->count;
    while (count > 0 && dailies->items[count - 1].day > day)
        count--;
    return count;
}

Daily daily_on(const Dailies *dailies, int32_t day) {
    const int32_t last = count_until(dailies, day) - 1;
    return last >= 0 && dailies->items[last].day == day ? dailies->items[last] : (Daily){0};
}

Daily *daily_entry(Dailies *dailies, int32_t day) {
    const int32_t place = count_until(dailies, day);
    if (place > 0 && dailies->items[place - 1].day == day)
        return &dailies->items[place - 1];
    LIST_RESERVE(*dailies, dailies->count + 1);
    Daily *entry = &dailies->items[place];
    memmove(entry + 1, entry, (size_t)(dailies->count++ - place) * sizeof *entry);
    *entry = (Daily){.day = day};
    return entry;
}

int32_t daily_streak_until(const Dailies *dailies, int32_t day) {
    int32_t streak = 0;
    for (int32_t i = count_until(dailies, day) - 1;
         i >= 0 && dailies->items[i].day == day - streak && dailies->items[i].depth > 0; i--)
        streak++;
    return streak;
}

int32_t daily_streak(const Dailies *dailies, int32_t today) {
    return daily_streak_until(dailies, daily_on(dailies, today).depth > 0 ? today : today - 1);
}

int32_t daily_best_streak(const Dailies *dailies) {
    int32_t best = 0, streak = 0;
    for (int32_t i = 0; i < dailies->count; i++) {
        const Daily *daily = &dailies->items[i];
        const bool follows = i > 0 && dailies->items[i - 1].day == daily->day - 1;
        streak = daily->depth == 0 ? 0 : follows ? streak + 1 : 1;
        best = max32(best, streak);
    }
    return best;
}
