// A pass over the tags before tinyxml2 sees them. Only xml_parse.c uses it.
#pragma once

#include "shared/content/faults.h"

// Checks the limits and that tags pair up. Blanks out each <?...?>, keeping the lines as they are.
bool xml_outline_check(const char *file, char *text, Faults *faults);
