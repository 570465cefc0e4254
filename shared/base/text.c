#include "shared/base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

static bool is_continuation(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

size_t text_decode(const char *text, size_t length, uint32_t *character) {
    if (length == 0) {
        return 0;
    }
    uint8_t lead = (uint8_t)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    size_t size = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 0;
    if (size == 0 || size > length) {
        return 0;
    }
    uint32_t value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text[i])) {
            return 0;
        }
        value = value << 6 | ((uint8_t)text[i] & 0x3FU);
    }
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (value < smallest[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *character = value;
    return size;
}

// How many bytes at the start are whole characters of the allowed kind.
static size_t good_prefix(const char *text, size_t length, bool allow_control) {
    size_t at = 0;
    while (at < length) {
        uint32_t character = 0;
        size_t size = text_decode(text + at, length - at, &character);
        bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
        if (size == 0 || (control && !allow_control)) {
            break;
        }
        at += size;
    }
    return at;
}

bool text_is_utf8(const char *text, size_t length) {
    return good_prefix(text, length, true) == length;
}

bool text_is_printable(const char *text, size_t length) {
    return good_prefix(text, length, false) == length;
}

bool text_is_prose(const char *text, size_t length) {
    size_t at = good_prefix(text, length, false);
    while (at < length && text[at] == '\n') {
        at++;
        at += good_prefix(text + at, length - at, false);
    }
    return at == length;
}

void text_make_printable(char *text) {
    size_t length = strlen(text);
    for (size_t at = 0; (at += good_prefix(text + at, length - at, false)) < length;) {
        text[at] = '?';
    }
}

bool text_copy(char *out, size_t size, const char *text) {
    size_t length = strnlen(text, size);
    bool fits = length < size;
    if (!fits) {
        length = size - 1;
        while (length > 0 && is_continuation(text[length])) {
            length--;
        }
    }
    memmove(out, text, length);
    out[length] = '\0';
    return fits;
}

void text_copy_printable(char *out, size_t size, const char *text) {
    text_copy(out, size, text);
    text_make_printable(out);
}

char *text_duplicate(const char *text) {
    return memory_copy(text, strlen(text) + 1);
}

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    size_t size = (size_t)MAX(length, 0) + 1;
    char *text = memory_alloc(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void text_append(ByteArray *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    size_t size = (size_t)MAX(length, 0) + 1;
    array_reserve(out, out->count + size);
    va_start(arguments, format);
    vsnprintf((char *)out->items + out->count, size, format, arguments);
    va_end(arguments);
    out->count += (uint32_t)(size - 1);
}

static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_equal_folded(const char *a, const char *b) {
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool text_ends_with_folded(const char *text, const char *ending) {
    size_t length = strlen(text);
    size_t wanted = strlen(ending);
    return length >= wanted && text_equal_folded(text + length - wanted, ending);
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t\r\n");
}

static int read_sign(const char **text) {
    int sign = **text == '-' ? -1 : 1;
    *text += **text == '-' || **text == '+';
    return sign;
}

static bool read_integer(const char **text, int64_t *out) {
    int sign = read_sign(text);
    bool valid = is_digit(**text);
    for (*out = 0; valid && is_digit(**text); (*text)++) {
        valid = !__builtin_mul_overflow(*out, 10, out) &&
                !__builtin_add_overflow(*out, sign * (**text - '0'), out);
    }
    return valid;
}

bool text_to_integer(const char *text, int64_t *out) {
    text = skip_spaces(text);
    int64_t value = 0;
    if (!read_integer(&text, &value) || *skip_spaces(text)) {
        return false;
    }
    *out = value;
    return true;
}

// Appends digits to `value`, and counts them.
static int64_t read_digits(const char **text, double *value) {
    int64_t count = 0;
    for (; is_digit(**text); (*text)++, count++) {
        *value = *value * 10 + (**text - '0');
    }
    return count;
}

bool text_to_number(const char *text, double *out) {
    enum {
        LARGEST_EXPONENT = 300
    };
    text = skip_spaces(text);
    int sign = read_sign(&text);
    double value = 0;
    int64_t whole = read_digits(&text, &value);
    int64_t decimals = 0;
    if (*text == '.') {
        text++;
        decimals = read_digits(&text, &value);
    }
    int64_t exponent = 0;
    if (*text == 'e' || *text == 'E') {
        text++;
        if (!read_integer(&text, &exponent)) {
            return false;
        }
    }
    if (whole + decimals == 0 || *skip_spaces(text) || exponent > LARGEST_EXPONENT ||
        exponent < decimals - LARGEST_EXPONENT) {
        return false;
    }
    exponent -= decimals;
    double scale = 1;
    for (int64_t i = 0; i < llabs(exponent); i++) {
        scale *= 10;
    }
    value = exponent < 0 ? value / scale : value * scale;
    if (!isfinite(value)) {
        return false;
    }
    *out = sign * value;
    return true;
}
