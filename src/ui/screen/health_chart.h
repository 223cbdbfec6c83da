/* The player's health through their last level, as bars, with the way out's turn marked. */
#ifndef UI_SCREEN_HEALTH_CHART_H
#define UI_SCREEN_HEALTH_CHART_H

#include "review/review.h"
#include "ui/screen/panel.h"

void page_health_chart(Page *page, const Findings *findings, int32_t rows);

#endif
