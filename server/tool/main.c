// salient-tool: everything that needs no window and no port.
#include <stdio.h>
#include <string.h>

#include "server/match_options.h"
#include "server/tool/commands.h"

typedef struct ToolCommand {
    const char *name;
    int (*run)(Arguments *arguments);
    const char *synopsis; // what follows its name
    const char *summary;
    const char *help; // further lines, or NULL
    bool takes_match_options;
} ToolCommand;

static const ToolCommand COMMANDS[] = {
    {.name = "match",
     .run = match_command,
     .synopsis = "[OPTIONS]",
     .summary = "Plays a match flat out, and prints its result.",
     .help = "By default, two balanced AIs play with seed 1.\n\n"
             "  --stream SEAT FILE  write the bytes that this seat would be sent\n",
     .takes_match_options = true},
    {.name = "bot",
     .run = bot_command,
     .synopsis = "--join HOST:PORT|INVITE [OPTIONS]",
     .summary = "Joins a server as a player, plays, and prints the result.",
     .help = "  --name NAME         its name in the match (bot)\n"
             "  --password-file FILE\n"
             "                      holds the match's password\n"
             "  --fingerprint KEY   join only a server with this key, whatever it had before\n"
             "  --ai AI             NAME, NAME:easy|normal|hard or FILE.lua (balanced)\n"
             "  --seed N            for the AI's own choices (1)\n"
             "  --mod MOD           a mod to take the AI from; the rules are the server's\n"
             "  --no-ai-hosting     do not offer to run the server's AIs\n"
             "  --record FILE       write the replay there: the server's, or else what it saw\n"
             "  --result FILE       write the result there, as one line of JSON\n"},
    {.name = "find",
     .run = find_command,
     .synopsis = "[--directory HOST:PORT]",
     .summary = "Lists the matches on the LAN, or those of a directory.",
     .help = "Each is one line, with tabs between its title, map, players, ping or way in, state,\n"
             "and what to give to --join.\n"},
    {.name = "check",
     .run = check_command,
     .synopsis = "[OPTIONS] PATH...",
     .summary = "Lists the faults of a mod, a map or a script.",
     .help = "Each goes to standard error, as FILE:LINE: message.\n\n"
             "  --mod MOD           a mod that they build on; may be repeated\n"},
    {.name = "map",
     .run = map_command,
     .synopsis = "[OPTIONS] [FILE]",
     .summary = "Makes a random map, and writes it as a Tiled .tmx file.",
     .help = "With no file, it goes to standard output. The same options give the same map.\n\n"
             "  --seed N            from 0 to 4294967295 (1)\n"
             "  --players N         from 2 to 16 (2)\n"
             "  --size SIZE         small, medium or large (medium)\n"
             "  --style STYLE       lakes, highlands, islands or desert (chosen by the seed)\n"
             "  --map random:...    all of those at once, as a match takes them\n"
             "  --output FILE       the same as FILE\n"},
    {.name = "path",
     .run = path_command,
     .synopsis = "MAP SCEN",
     .summary = "Finds a route for each query of a Moving AI .scen file.",
     .help =
         "Each is one line, {\"points\": [[x, y], ...]}, for a walker narrower than a cell, from\n"
         "centre to centre. The points are null if there is no way. The share of queries that\n"
         "needed the complete search goes to standard error.\n"},
    {.name = "replay",
     .run = replay_command,
     .synopsis = "FILE [--at SECONDS] [--team N]",
     .summary = "Prints the units and structures at one moment of a replay.",
     .help = "It is one line of JSON: {\"seconds\": ..., \"units\": [{\"type\", \"player\", \"x\", "
             "\"y\"}, ...]}.\n\n"
             "  --at SECONDS        of game time, or as near as the replay goes (its end)\n"
             "  --team N            only those that this team saw or remembered\n"},
    {.name = "tournament",
     .run = tournament_command,
     .synopsis = "[OPTIONS]",
     .summary = "Plays a league of duels between AIs, and prints a table with ratings.",
     .help = "Each pair meets twice in a round, with the seats swapped, and each round is on the\n"
             "next map. Progress goes to standard error.\n\n"
             "  --ai A,B,...        NAME, NAME:easy|normal|hard or FILE.lua (all shipped, hard)\n"
             "  --against A,B,...   they meet only these, and not each other\n"
             "  --map NAME|FILE|DIR\n"
             "                      a map, random, shipped for all of those, or a folder of .map\n"
             "                      and .tmx files; may be repeated (shipped, and random)\n"
             "  --rounds N          (one for each map)\n"
             "  --jobs N            duels played at once (one for each core)\n"
             "  --until SECONDS     a duel that lasts so long is a draw (1800)\n"
             "  --seed N            of the first round (1)\n"
             "  --mod MOD           lay a mod over the game's data; may be repeated\n"
             "  --result FILE       write the table and every duel there, as JSON\n"},
    {.name = "units",
     .run = units_command,
     .synopsis = "[--mod MOD]",
     .summary = "Prints the units and structures of the rules, as Markdown tables."},
    {.name = NULL},
};

static const ToolCommand *command_named(const char *name) {
    for (const ToolCommand *command = COMMANDS; command->name; command++) {
        if (strcmp(command->name, name) == 0) {
            return command;
        }
    }
    return NULL;
}

static void print_overview(void) {
    puts("Usage: " TOOL_NAME " COMMAND [ARGUMENTS]\n\nCommands:");
    for (const ToolCommand *command = COMMANDS; command->name; command++) {
        printf("  %-12s%s\n", command->name, command->summary);
    }
    puts("\n'" TOOL_NAME " COMMAND --help' describes one, and --version prints the version.");
}

static void print_help(const ToolCommand *command) {
    printf("Usage: " TOOL_NAME " %s %s\n%s\n", command->name, command->synopsis, command->summary);
    if (command->help) {
        printf("\n%s", command->help);
    }
    if (command->takes_match_options) {
        fputs(match_options_help(), stdout);
    }
}

// `*chosen` is the command, if a known one was named.
static int run(Arguments *arguments, const ToolCommand **chosen) {
    const char *name = NULL;
    const ToolCommand *command = arguments_operand(arguments, &name) ? command_named(name) : NULL;
    *chosen = command;
    if (name && !command) {
        arguments_fail(arguments, "unknown command \"%s\"", name);
    } else if (arguments_include(arguments, "--version")) {
        puts(TOOL_NAME " " SALIENT_VERSION);
    } else if (arguments_include(arguments, "--help")) {
        command ? print_help(command) : print_overview();
    } else if (command) {
        return command->run(arguments);
    } else {
        arguments_reject(arguments);
        arguments_fail(arguments, "a command is needed");
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    program_begin();
    Arguments arguments = arguments_from(argc, argv);
    const ToolCommand *command;
    int code = run(&arguments, &command);
    if (!arguments.failed) {
        return program_end(TOOL_NAME, code);
    }
    char name[64];
    snprintf(name, sizeof name, TOOL_NAME "%s%s", command ? " " : "", command ? command->name : "");
    return program_fail_usage(name, &arguments);
}
