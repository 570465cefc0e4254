salient_library(net
  SOURCES
    address.c backlog.c client.c codec.c datagram.c dialler.c game.c gate.c lobby.c
    local_transport.c message.c network.c peer.c records.c replica.c result.c tcp_transport.c
    trust/fingerprint.c
  USES base content view
  PACKAGES "msgpack-c|msgpack" icu-i18n icu-uc libsodium openssl)
