#include "ui/plain/loop.h"

#include "base/text.h"
#include "ui/plain/dialogue.h"

#include <stdlib.h>
#include <unistd.h>

/* Room to see that a line is too long. */
enum { LINE_SIZE = PLAIN_LINE_BYTES + 2 };

typedef struct {
    char *text;
    size_t length;
} Buffer;

/* Keeps the start of a line that is too long. Returns false at the end of input. */
static bool read_line(char line[LINE_SIZE]) {
    size_t length = 0;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (byte != '\0' && length < LINE_SIZE - 1)
            line[length++] = (char)byte;
    line[length] = '\0';
    text_make_spaces_plain(line);
    return byte != EOF || length > 0;
}

/* In this order, nothing that the player has read can be lost. */
static void save_and_print(const Dialogue *dialogue, const Buffer *buffer, bool prompts,
                           FILE *output) {
    play_save(dialogue->play);
    for (const char *notice; (notice = play_take_notice(dialogue->play)) != NULL;)
        fprintf(dialogue->out, "%s\n", notice);
    if (play_unsaved(dialogue->play))
        fprintf(dialogue->out, "%s\n", play_unsaved(dialogue->play));
    fputs(prompts ? "> " : "", dialogue->out);
    fflush(dialogue->out);
    fwrite(buffer->text, 1, buffer->length, output);
    fflush(output);
    rewind(dialogue->out);
}

static void read_commands(Dialogue *dialogue, const Buffer *buffer, FILE *output) {
    const bool prompts = isatty(STDIN_FILENO);
    char line[LINE_SIZE];
    dialogue_begin(dialogue);
    do {
        save_and_print(dialogue, buffer, prompts, output);
        if (!dialogue->play->view || ferror(output) || dialogue->should_stop() ||
            !read_line(line) || dialogue->should_stop()) {
            fputs(prompts ? "\n" : "", output);
            return;
        }
    } while (dialogue_hear(dialogue, line));
}

bool plain_loop(Play *play, FILE *output, bool (*should_stop)(void), Failure *failure) {
    Buffer buffer = {0};
    Dialogue dialogue = {.play = play,
                         .should_stop = should_stop,
                         .out = open_memstream(&buffer.text, &buffer.length)};
    if (!dialogue.out)
        return fail(failure, "out of memory; close other programs");
    read_commands(&dialogue, &buffer, output);
    dialogue_free(&dialogue);
    fclose(dialogue.out);
    free(buffer.text);
    return true;
}
