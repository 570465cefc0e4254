salient_library(net
  SOURCES
    address.c backlog.c billing.c bulletin_codec.c client.c client_briefing.c client_line.c
    client_requests.c client_scripts.c codec.c datagram.c depot.c dialler.c errand.c game.c gate.c
    keeper.c lending_fields.c listener.c lobby.c local_transport.c message.c message_fields.c
    network.c parcel.c peer.c records.c replica.c result.c tcp_transport.c throttle.c
    trust/bans.c trust/fingerprint.c trust/guard.c trust/identity.c trust/known_servers.c
    trust/lane.c trust/layer.c trust/name.c trust/password.c trust/proof.c trust/seal.c
    trust/stretch.c trust/text_file.c trust/tls.c trust/vetting.c trust/visitor.c
  USES base content replay view
  PACKAGES "msgpack-c|msgpack" icu-i18n icu-uc libsodium openssl)

add_subdirectory(finding)
