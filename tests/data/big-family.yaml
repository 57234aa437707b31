extends: reykjalundur
name: Púkkið hjá ömmu á Akureyri
players: 6-10
chips: {start: 40}
play: {slip_under: true}
with_players:
  8-10:
    deck: {remove: []}
    board: {dressing: everyone}
house_rules:
  - text: Sá sem gefur vitlaust borgar fimm kvarnir í púkkið og gefur aftur.
    replaces: deal.misdeal
  - text: Yngsti spilarinn gefur fyrst, og fær hjálp við að stokka ef hann vill.
    about: deal.rotation
  - text: Enginn fær meira en tvö lán, nema börn yngri en tíu ára.
    about: chips.loan
  - text: Síðasta umferð hefst klukkan ellefu, og þá er tvöfalt lagt í púkkið.
    replaces: table.ending
  - text: Sá sem fær Pamfíl verður að standa upp og hneigja sig.
    about: board.honours
  - text: Það verður að segja „púkk“ upphátt, annars gildir boðið ekki.
    about: pukk.bidding
  - text: Spil sem er komið á borðið má ekki taka upp aftur.
    about: play.run
  - text: Börn byrja með tíu aukakvarnir.
    about: chips.start
  - {text: "Amma ræður ef upp kemur ágreiningur, og afi ef amma er í eldhúsinu.", about: []}
  - {text: "Sá sem tapar mestu vaskar upp eftir kvöldkaffið.", about: []}
  - {text: "Enginn sími á borðinu, nema sá sem heldur utan um stigin.", about: []}
  - {text: "Sigurvegarinn fær möndlugjöfina og geymir spilaborðið til næstu jóla.", about: []}
