#include "client/screens/personalities.h"

#include <string.h>

#include "client/translate.h"
#include "client/wording.h"
#include "shared/base/text.h"
#include "shared/content/encoding.h"

enum {
    LONGEST_SCRIPT = 4 << 20,
    LONGEST_BLURB = 400
};

static char *cut(const char *text, const char *ends) {
    char *blurb = text_format("%.*s", (int)MIN(strcspn(text, ends), LONGEST_BLURB), text);
    text_make_printable(blurb);
    return blurb;
}

// What ai/NAME.lua says of itself, not yet translated: its `description = "…"`, or else its first
// line, if that is a comment. The script is not run. NULL if it says nothing; the caller frees it.
static char *personality_blurb(const Content *content, const char *name) {
    static const char FIELD[] = "description = \"";
    static const char COMMENT[] = "-- ";
    char *file = text_format("ai/%s.lua", name);
    char *text = encoding_read_content(content, file, LONGEST_SCRIPT, NULL);
    const char *script = text ? text : "";
    const char *field = strstr(script, FIELD);
    char *blurb = NULL;
    if (field) {
        blurb = cut(field + strlen(FIELD), "\"\n");
    } else if (strncmp(script, COMMENT, strlen(COMMENT)) == 0) {
        blurb = cut(script + strlen(COMMENT), "\n");
    }
    free(text);
    free(file);
    return blurb;
}

void personality_offer(GuiChoice *choice, const Content *content, const char *name) {
    char *blurb = personality_blurb(content, name);
    gui_choice_add(choice, wording_ai(name).text);
    gui_choice_explain(choice, blurb ? tr(blurb) : NULL);
    free(blurb);
}
