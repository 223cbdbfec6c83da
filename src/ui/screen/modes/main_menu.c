/* The menu on Esc: all that a player can do besides playing this game. */
#include "ui/screen/modes/list.h"

#include "ui/screen/hud/footer.h"
#include "ui/screen/hud/opening.h"

enum { MENU_WIDTH = 35, ABOUT_ROWS = 2, NAME_COLUMN = 4 };

typedef struct {
    char letter;   /* selects it, unless the player has bound that to something that menus need */
    Action action; /* for one with no letter: its key, which works outside the menu too */
    const char *name, *about;
    Request (*open)(Ui *ui, const View *view);
    bool (*is_shown)(const View *view); /* NULL for always */
} MenuRow;

static bool is_run(const View *view) {
    return !view->sandbox;
}

static bool is_run_under_way(const View *view) {
    return !view->sandbox && !phase_is_over(view->phase);
}

static Request go_back(Ui *ui, const View *view) {
    (void)view;
    return ui_enter(ui, MODE_NORMAL);
}

static Request start_new_run(Ui *ui, const View *view) {
    return request_next(
        (NextGame){.type = NEXT_NEW_RUN, .start = progress_next_start(ui->progress, view)});
}

static Request start_daily_run(Ui *ui, const View *view) {
    (void)view;
    ui_enter(ui, MODE_NORMAL);
    return request_next((NextGame){.type = NEXT_DAILY});
}

static Request practise_last_death(Ui *ui, const View *view) {
    (void)view;
    ui_enter(ui, MODE_NORMAL);
    return request_next((NextGame){.type = NEXT_PRACTICE});
}

static Request list_saved_runs(Ui *ui, const View *view) {
    (void)ui, (void)view;
    return (Request){.type = REQUEST_RUNS, .purpose = RUNS_TO_RESUME};
}

static Request list_replays(Ui *ui, const View *view) {
    (void)ui, (void)view;
    return (Request){.type = REQUEST_RUNS, .purpose = RUNS_TO_WATCH};
}

static Request list_lessons(Ui *ui, const View *view) {
    (void)view;
    ui_show_lessons(ui);
    return NO_REQUEST;
}

static Request show_record(Ui *ui, const View *view) {
    (void)view;
    return ui_enter(ui, MODE_RECORD);
}

static Request show_help(Ui *ui, const View *view) {
    (void)view;
    return ui_enter(ui, MODE_HELP);
}

static Request ask_to_abandon(Ui *ui, const View *view) {
    (void)view;
    return ui_enter(ui, MODE_ABANDON);
}

static Request quit(Ui *ui, const View *view) {
    (void)ui, (void)view;
    return (Request){.type = REQUEST_QUIT};
}

static const MenuRow ROWS[] = {
    {'b', ACTION_NONE, "Back", "Close this menu.", go_back, NULL},
    {'n', ACTION_NONE, "New run", "Start in a new dungeon. A run that is not over stays saved.",
     start_new_run, is_run},
    {'d', ACTION_NONE, "Daily run", "Everyone plays the same dungeon today, with the same trade.",
     start_daily_run, is_run},
    {'o', ACTION_NONE, "Other saved runs", "Go on with a run that you left.", list_saved_runs,
     is_run},
    {'t', ACTION_NONE, "Lessons", "Small puzzles that each teach one trick. Nothing is scored.",
     list_lessons, NULL},
    {'r', ACTION_NONE, "Record", "Your best runs, dailies and feats, and all that you have met.",
     show_record, NULL},
    {'v', ACTION_NONE, "Your last death",
     "See how you could have lived, and practise it. Nothing is scored.", practise_last_death,
     NULL},
    {'p', ACTION_NONE, "Replays", "Watch any of your runs again.", list_replays, NULL},
    {0, ACTION_HELP, "Help", "The keys, the map's signs, and all that you have met.", show_help,
     NULL},
    {0, ACTION_ABANDON, "Abandon this run", "End this run for good. You are asked first.",
     ask_to_abandon, is_run_under_way},
    {0, ACTION_QUIT, "Quit", "A run is always saved, and goes on when you come back.", quit, NULL},
};

/* The rows that apply to this game. */
typedef struct {
    int32_t count, selected;
    bool has_logo;
    const MenuRow *rows[COUNT_OF(ROWS)];
    char letters[COUNT_OF(ROWS)];
} MainMenu;

static char letter_of(const MenuRow *row, const Keymap *keymap) {
    const uint32_t key = row->letter ? (uint32_t)row->letter : keymap->keys[row->action][0];
    const bool works = row->letter ? list_may_use_letter(keymap, key) : key > ' ' && key <= '~';
    return (char)(works ? key : 0);
}

static MainMenu menu_for(const Ui *ui, const View *view) {
    MainMenu menu = {.selected = ui->selected};
    for (const MenuRow *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++)
        if (!row->is_shown || row->is_shown(view)) {
            menu.letters[menu.count] = letter_of(row, &ui->settings->keymap);
            menu.rows[menu.count++] = row;
        }
    return menu;
}

Request main_menu_press(Ui *ui, const View *view, Press press) {
    const MainMenu menu = menu_for(ui, view);
    for (int32_t i = 0; i < menu.count; i++)
        if (!menu.rows[i]->letter && press.action == menu.rows[i]->action)
            return menu.rows[i]->open(ui, view);
    const List list = {menu.count, menu.letters, 1, 1 + ABOUT_ROWS, ACTION_CONFIRM};
    const ListAnswer answer = list_press(ui, view, list, press);
    if (answer == LIST_CHOSEN)
        return menu.rows[ui->selected]->open(ui, view);
    return answer == LIST_CLOSED ? ui_enter(ui, MODE_NORMAL) : NO_REQUEST;
}

static void write_menu(Page *page, const void *context) {
    const MainMenu *menu = context;
    if (menu->has_logo) {
        page_logo(page);
        page->y++;
    }
    for (int32_t i = 0; i < menu->count; i++) {
        const ListEntry entry = {
            .index = i, .selected = i == menu->selected, .letter = menu->letters[i]};
        const Ink ink = page_list_entry(page, entry);
        canvas_printf(&page->canvas, (Point){NAME_COLUMN, page->y++}, ink, " %s ",
                      menu->rows[i]->name);
    }
    page->y++;
    page_about(page, 0, menu->rows[menu->selected]->about, ABOUT_ROWS);
}

void main_menu_draw(Ui *ui) {
    static const Hint hints[] = {
        {ACTION_CONFIRM, "choose"}, {ACTION_BACK, "back"}, {ACTION_NORTH, "select"}, {0}};
    MainMenu menu = menu_for(ui, ui->scene.view);
    const Panel panel = {"Menu", MENU_WIDTH, write_menu, &menu};
    menu.has_logo = true;
    menu.has_logo = panel_fits(&ui->scene, panel);
    panel_draw(&ui->scene, panel, &ui->viewport);
    draw_hints(&ui->scene, hints);
}
