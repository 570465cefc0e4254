#include "net/backlog.h"

#define trim(array)                                                         \
    ((array)->count > BACKLOG_LIMIT                                         \
         ? array_remove_range(array, 0, (array)->count - BACKLOG_LIMIT / 2) \
         : (void)0)

void backlog_trim(News *backlog) {
    trim(&backlog->shots);
    trim(&backlog->impacts);
    trim(&backlog->events);
}

void backlog_add(News *backlog, const News *news) {
    news_append(backlog, news);
    backlog_trim(backlog);
}
