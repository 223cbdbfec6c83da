#include "game/dig_sites.h"

#include "game/view.h"

#include <stdlib.h>

bool view_dig_site(const View *view, Point wall, DigSite *site) {
    for (int32_t i = 0; i < view->dig_site_count; i++)
        if (point_equal(view->dig_sites[i].wall, wall)) {
            *site = view->dig_sites[i];
            return true;
        }
    return false;
}

static int compare_sites(const void *first, const void *second) {
    const DigSite *a = first, *b = second;
    if (a->saves != b->saves)
        return b->saves - a->saves;
    return a->steps != b->steps ? a->steps - b->steps : a->room - b->room;
}

static void keep_if_best(DigSites *sites, DigSite site) {
    int32_t i = 0;
    while (i < sites->count && sites->items[i].room != site.room)
        i++;
    if (i == sites->count && i < MAX_BEST_SITES)
        sites->items[sites->count++] = site;
    else if (i < sites->count && compare_sites(&site, &sites->items[i]) < 0)
        sites->items[i] = site;
}

DigSites view_best_dig_sites(const View *view) {
    DigSites sites = {0};
    for (int32_t i = 0; i < view->dig_site_count; i++)
        keep_if_best(&sites, view->dig_sites[i]);
    qsort(sites.items, (size_t)sites.count, sizeof *sites.items, compare_sites);
    return sites;
}
