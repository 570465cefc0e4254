// Names are compared by their skeletons, as Unicode's report 39 defines them. A skeleton keeps
// case, and folding loses that "I" looks like "l", so both the folded and the bare ones are tried.
#include "net/trust/name.h"

#include <string.h>

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

#include "shared/base/text.h"

enum {
    MAX_STACKED_MARKS = 4,
    SKELETON_SIZE = 16 * NAME_SIZE, // one character can stand for a whole phrase

    NON_JOINER = 0x200C,
    JOINER = 0x200D,
    KEYCAP = 0x20E3,
    BRAILLE_BLANK = 0x2800,
    WIDE_SPACE = 0x3000,
    NULL_NOTEHEAD = 0x1D159,
};

typedef enum Role {
    ROLE_FORBIDDEN,
    ROLE_SPACE,
    ROLE_SIGN,     // can be seen by itself
    ROLE_MARK,     // is drawn on a sign
    ROLE_SELECTOR, // chooses a sign's shape, as in emoji
    ROLE_JOINER,   // is part of the spelling in Persian and the Indic scripts
} Role;

static Role role_of(UChar32 character) {
    if (character == ' ' || character == WIDE_SPACE) {
        return ROLE_SPACE;
    }
    if (character == JOINER || character == NON_JOINER) {
        return ROLE_JOINER;
    }
    if (u_hasBinaryProperty(character, UCHAR_VARIATION_SELECTOR)) {
        return ROLE_SELECTOR;
    }
    uint32_t category = U_GET_GC_MASK(character);
    if (category & (U_GC_C_MASK | U_GC_Z_MASK) || character == BRAILLE_BLANK ||
        character == NULL_NOTEHEAD ||
        u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) {
        return ROLE_FORBIDDEN;
    }
    return category & U_GC_M_MASK ? ROLE_MARK : ROLE_SIGN;
}

// Whether a joiner or selector after it can change what is drawn.
static bool takes_shaping(UChar32 character) {
    return character > 0x7F &&
           (u_getIntPropertyValue(character, UCHAR_JOINING_TYPE) != U_JT_NON_JOINING ||
            u_hasBinaryProperty(character, UCHAR_EMOJI) ||
            u_hasBinaryProperty(character, UCHAR_IDEOGRAPHIC));
}

static bool fits_between(Role role, UChar32 previous, UChar32 next) {
    Role before = role_of(previous);
    switch (role) {
    case ROLE_SIGN:
        return true;
    case ROLE_SPACE:
    case ROLE_MARK:
        return before != ROLE_SPACE;
    case ROLE_SELECTOR:
        return before == ROLE_SIGN && (takes_shaping(previous) || next == KEYCAP);
    case ROLE_JOINER:
        return before != ROLE_JOINER && takes_shaping(previous);
    default:
        return false;
    }
}

bool name_is_valid(const char *name) {
    size_t length = strlen(name);
    UChar32 previous = ' ';
    int marks = 0;
    for (size_t at = 0, size; at < length; at += size) {
        uint32_t character = 0, next = 0;
        size = text_decode(name + at, length - at, &character);
        text_decode(name + at + size, length - at - size, &next);
        Role role = size ? role_of((UChar32)character) : ROLE_FORBIDDEN;
        marks = role == ROLE_SIGN ? 0 : marks + (role == ROLE_MARK);
        if (!fits_between(role, previous, (UChar32)next) || marks > MAX_STACKED_MARKS) {
            return false;
        }
        previous = (UChar32)character;
    }
    return length < NAME_SIZE && role_of(previous) != ROLE_SPACE;
}

// False if the name is no text, or far too long.
static bool find_skeleton(const char *name, bool fold, UChar out[SKELETON_SIZE]) {
    UErrorCode status = U_ZERO_ERROR;
    UChar wide[SKELETON_SIZE], plain[SKELETON_SIZE];
    int32_t length = 0, kept = 0;
    u_strFromUTF8(wide, SKELETON_SIZE, &length, name, -1, &status);
    const UNormalizer2 *normaliser =
        fold ? unorm2_getNFKCCasefoldInstance(&status) : unorm2_getNFKCInstance(&status);
    length = unorm2_normalize(normaliser, wide, length, plain, SKELETON_SIZE, &status);
    for (int32_t i = 0; U_SUCCESS(status) && i < length; i++) {
        if (plain[i] != ' ') {
            plain[kept++] = plain[i];
        }
    }
    USpoofChecker *checker = uspoof_open(&status);
    length = uspoof_getSkeleton(checker, 0, plain, kept, out, SKELETON_SIZE, &status);
    uspoof_close(checker);
    return U_SUCCESS(status) && length < SKELETON_SIZE;
}

static bool share_skeleton(const char *a, const char *b, bool fold) {
    UChar of_a[SKELETON_SIZE], of_b[SKELETON_SIZE];
    return find_skeleton(a, fold, of_a) && find_skeleton(b, fold, of_b) &&
           u_strcasecmp(of_a, of_b, U_FOLD_CASE_DEFAULT) == 0;
}

bool name_is_like(const char *a, const char *b) {
    return strcmp(a, b) == 0 || share_skeleton(a, b, true) || share_skeleton(a, b, false);
}
