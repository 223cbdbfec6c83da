#include "history.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

Path history_path(void) {
    return data_path("history");
}

/* A name follows its line break, so that one which was cut short does not spoil the next. */
void history_add(const char *history, const Origin *origin) {
    char line[RUN_NAME_SIZE + 1], last[sizeof line];
    const int length = snprintf(line, sizeof line, "\n%s", origin->name);
    const int file = disk_create(history, O_RDWR | O_APPEND);
    if (file < 0)
        return;
    const off_t end = lseek(file, 0, SEEK_END);
    if (pread(file, last, (size_t)length, end - length) != length ||
        memcmp(last, line, (size_t)length) != 0)
        dprintf(file, "%s", line);
    close(file);
}

static int by_name(const void *first, const void *second) {
    return strcmp(((const Entry *)first)->name, ((const Entry *)second)->name);
}

static int latest_first(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    if (a->history_line != b->history_line)
        return b->history_line - a->history_line;
    if (a->written.tv_sec != b->written.tv_sec)
        return a->written.tv_sec < b->written.tv_sec ? 1 : -1;
    if (a->written.tv_nsec != b->written.tv_nsec)
        return a->written.tv_nsec < b->written.tv_nsec ? 1 : -1;
    return by_name(b, a);
}

/* Leaves them in order of name. */
static void merge_by_stem(Entries *files) {
    Entry *items = files->items;
    for (int32_t i = 0; i < files->count; i++)
        items[i].name[strcspn(items[i].name, ".")] = '\0';
    qsort(items, (size_t)files->count, sizeof *items, by_name);
    int32_t last = 0;
    for (int32_t i = 1; i < files->count; i++)
        if (by_name(&items[i], &items[last]) != 0)
            items[++last] = items[i];
        else if (latest_first(&items[i], &items[last]) < 0)
            items[last] = items[i];
    files->count = last + 1;
}

static void number_by_history(const Entries *files, Naming naming) {
    Bytes text = {0};
    disk_read(history_path().text, &text);
    Slice rest = bytes_from(&text, 0);
    for (int32_t number = 1; rest.start < rest.end; number++) {
        Slice line = slice_take(&rest, '\n');
        const Slice name = naming == NAMED_BY_SEED ? slice_take(&line, '-') : line;
        Entry key = {0};
        if (slice_size(name) < sizeof key.name)
            memcpy(key.name, name.start, slice_size(name));
        Entry *found = bsearch(&key, files->items, (size_t)files->count, sizeof key, by_name);
        if (found)
            found->history_line = number;
    }
    free(text.items);
}

void history_sort(Entries *files, Naming naming) {
    if (files->count == 0)
        return;
    merge_by_stem(files);
    if (files->count > 1)
        number_by_history(files, naming);
    qsort(files->items, (size_t)files->count, sizeof(Entry), latest_first);
}
