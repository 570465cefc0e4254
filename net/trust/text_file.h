// Small files of lines, which people write by hand, once encoding.h has read them.
#pragma once

// Cuts the next line off `rest`, in place, and trims it. NULL at the end.
char *text_file_take_line(char **rest);
// Cuts the first word off a trimmed line, in place, and leaves the rest trimmed. It ends at any
// kind of space, or at one of `signs`.
char *text_file_take_word(char **line, const char *signs);
// Drops the spaces and invisible characters at both ends, in place.
char *text_file_trim(char *text);
// Makes plain the unbreakable spaces that text from a web page has, in place.
void text_file_break_spaces(char *text);
