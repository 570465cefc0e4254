# Debian's libnatpmp comes with no pkg-config file.
find_library(NATPMP_LIBRARY natpmp REQUIRED)

target_sources(net PRIVATE
  advert.c beacon.c browser.c enquiry.c herald.c invite.c lan.c lan_search.c mapper.c
  memo.c reach.c registration.c route.c router_natpmp.c router_upnp.c scope.c)
salient_link(net PUBLIC USES ${NATPMP_LIBRARY} Threads::Threads PACKAGES miniupnpc)
