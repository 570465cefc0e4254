#include "shared/base/json.h"

#include <string.h>

#include "shared/base/text.h"

void json_put_string(ByteArray *out, const char *text) {
    text_append(out, "\"");
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character;
        size_t length = text_decode(text, (size_t)(end - text), &character);
        if (length == 0) {
            text_append(out, "\\ufffd");
        } else if (character == '"' || character == '\\') {
            text_append(out, "\\%c", *text);
        } else if (character == '\n') {
            text_append(out, "\\n");
        } else if (!text_is_printable(text, length) && character <= UINT16_MAX) {
            text_append(out, "\\u%04x", character);
        } else {
            text_append(out, "%.*s", (int)length, text);
        }
        text += MAX(length, 1);
    }
    text_append(out, "\"");
}
