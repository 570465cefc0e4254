#include "shared/content/map_load.h"
#include "tests/content/expect.h"
#include "tests/support/scratch.h"

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"

static Map *read_text(const char *text, uint32_t players, Faults *faults) {
    Scratch scratch = scratch_create();
    Map *map = map_read(NULL, scratch_write(&scratch, "grid.map", text), players, faults);
    scratch_destroy(&scratch);
    return map;
}

TEST(a_character_is_a_cell_however_the_file_was_saved) {
    static const char *const files[] = {
        HEADER ".GSW\n@TO.\n",
        HEADER ".GSW\n@TO.",
        "\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GSW\r\n@TO.\r\n\r\n",
        "\n Width\t4 \nHEIGHT  2\nMap \n.GSW  \n\n█ O.\t\n",
    };
    static const CellKind kinds[] = {CELL_GRASS, CELL_GRASS, CELL_DIRT, CELL_WATER,
                                     CELL_ROCK,  CELL_ROCK,  CELL_ROCK, CELL_GRASS};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Faults faults = {0};
        Map *map = read_text(files[i], 0, &faults);
        expect_no_fault(&faults);
        assert_true(map->width == 4 && map->height == 2 && map->starts.count == 0);
        for (int32_t cell = 0; cell < 8; cell++) {
            expect_cell(map, cell % 4, cell / 4, kinds[cell], 0);
        }
        map_destroy(map);
    }
}

TEST(each_mistake_is_one_fault_at_its_line) {
    static const char *const cases[][2] = {
        {"", "grid.map:1: the file ends before the line \"map\""},
        {"type octile\nwide 4\n", ":2: expected type, height, width or map, not \"wide\""},
        {"height 2\nmap\n", ":2: the width must be given"},
        {"height 2\nheight 2\n", ":2: height is given twice"},
        {"height 12abc\n", ":1: height must be a whole number from 1 to 2048"},
        {"width 2049\n", "width must be"},
        {"width 0\n", "width must be"},
        {HEADER "....\n...\n", ":6: this row has 3 cells, but the width is 4"},
        {HEADER ".....\n....\n", ":5: this row has 5 cells"},
        {HEADER "....\n", ":5: the file ends after 1 rows"},
        {HEADER "....\n....\n....\n", ":7: there are more rows"},
        {HEADER "....\n....\n", "grid.map: too cramped for 2 players"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(read_text(cases[i][0], 2, &faults));
        expect_one_fault(&faults, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_is_a_cell_however_the_file_was_saved),
        cmocka_unit_test(each_mistake_is_one_fault_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
