// What the widgets of the settings can ask for.
#pragma once

typedef enum SheetSignal {
    SHEET_PAGE = 1, // the index is a Page
    SHEET_ROW,      // the index is the row's
    SHEET_ASK_RESET,
    SHEET_RESET,
    SHEET_SAVE,
    // For the key table
    SHEET_KEY, // the index is a Hotkey
    SHEET_KEY_CLEAR,
    SHEET_KEY_DEFAULT,
    SHEET_KEY_TAKE,
    SHEET_KEY_SWAP,
} SheetSignal;
