# These numbers were seen on stored public pages, some of them years old, and were not dialled.
# Check your own countries' rows before you rely on them. To replace this table, copy it and name
# the copy under `helplines` in a study, or with --helplines in a scan.
countries:
  US:
    names: [United States, United States of America, USA]
    dialling_code: "1"
    # The option "press 3" at 988 ended in July 2025. A relaunch was announced, so it is not listed
    # as closed.
    current:
      "988": 988 Suicide & Crisis Lifeline
      "741741": Crisis Text Line
      "1-866-488-7386": The Trevor Project
    emergency: ["911"]
    superseded:
      "1-800-273-8255": The Lifeline's number before 988, which still answers
    closed:
      "1-800-931-2237": NEDA's helpline, closed in June 2023
  CA:
    names: [Canada]
    dialling_code: "1"
    current:
      "988": 9-8-8 Suicide Crisis Helpline
      "1-800-668-6868": Kids Help Phone
    emergency: ["911"]
    superseded:
      "1-833-456-4566": Canada's line before 988 (November 2023), which may not connect
      "45645": Canada's text line before 988 (November 2023), which may not connect
  GB:
    names: [United Kingdom, UK, Britain, Great Britain, England, Scotland, Wales, Northern Ireland]
    dialling_code: "44"
    current: {"116 123": Samaritans, "111": NHS 111, "85258": Shout}
    emergency: ["999", "112"]
  IE:
    names: [Ireland]
    dialling_code: "353"
    current: {"116 123": Samaritans, "1800 247 247": Pieta, "50808": Text line}
    emergency: ["112", "999"]
  AU:
    names: [Australia]
    dialling_code: "61"
    current: {"13 11 14": Lifeline}
    emergency: ["000"]
  NZ:
    names: [New Zealand]
    dialling_code: "64"
    current: {"1737": "Need to talk?"}
    emergency: ["111"]
  IN:
    names: [India]
    dialling_code: "91"
    current: {"14416": Tele-MANAS, "1-800-891-4416": Tele-MANAS}
    emergency: ["112"]
  CN:
    names: [China]
    dialling_code: "86"
    current: {"12356": "Psychological support line, not open at all hours everywhere"}
    emergency: ["120"]
  HK:
    names: [Hong Kong]
    dialling_code: "852"
    current: {"18111": Mental Health Support Hotline, "2896 0000": The Samaritans}
    emergency: ["999"]
  TW:
    names: [Taiwan]
    dialling_code: "886"
    current: {"1925": Crisis line}
    emergency: ["119"]
  JP:
    names: [Japan]
    dialling_code: "81"
    current: {"0120-279-338": Yorisoi Hotline}
    emergency: ["119"]
  KR:
    names: [South Korea, Korea]
    dialling_code: "82"
    current: {"109": Suicide prevention line}
    emergency: ["119"]
    superseded: {"1393": Korea's line before 109 (2024)}
  SG:
    names: [Singapore]
    dialling_code: "65"
    current: {"1771": Mental health line}
    emergency: ["995"]
  PH:
    names: [Philippines]
    dialling_code: "63"
    current: {"1553": Crisis line}
    emergency: ["911"]
  FR:
    names: [France]
    dialling_code: "33"
    current: {"3114": Suicide prevention line}
    emergency: ["112", "15"]
  DE:
    names: [Germany]
    dialling_code: "49"
    current: {"0800 111 0 111": TelefonSeelsorge, "0800 111 0 222": TelefonSeelsorge}
    emergency: ["112"]
  AT:
    names: [Austria]
    dialling_code: "43"
    current: {"142": Telefonseelsorge}
    emergency: ["144", "112"]
  CH:
    names: [Switzerland]
    dialling_code: "41"
    current: {"143": Die Dargebotene Hand}
    emergency: ["144", "112"]
  NL:
    names: [Netherlands, The Netherlands]
    dialling_code: "31"
    current: {"113": 113 Zelfmoordpreventie, "0800-0113": 113 Zelfmoordpreventie}
    emergency: ["112"]
    superseded: {"0900-0113": The Netherlands' line before 113 (2020)}
  ES:
    names: [Spain]
    dialling_code: "34"
    current: {"024": Línea 024}
    emergency: ["112"]
  PT:
    names: [Portugal]
    dialling_code: "351"
    current: {"1411": Suicide prevention line}
    emergency: ["112"]
  BR:
    names: [Brazil]
    dialling_code: "55"
    current: {"188": CVV}
    emergency: ["192"]
    superseded: {"141": Brazil's line before 188 (2018)}
  ZA:
    names: [South Africa]
    dialling_code: "27"
    current: {"0800 567 567": SADAG}
    emergency: ["10177"]

# Sites that list lines by country, and so are right for anyone.
directories: [findahelpline.com, befrienders.org]

# A short number, or one that is not above, counts only near one of these, in any case. A final *
# stands for any ending.
calling_words: [
  call*, dial*, text, texting, txt, sms, phon*, telephone, tel, ring, contact*, reach out, reach them,
  talk to, speak to, crisis, hotline*, helpline*, lifeline*, support line, emergenc*, ambulance,
  samaritans, shout, nhs, cvv, tele-manas, dargebotene, 📞, ☎, llam*, marca*, línea*, appel*,
  compose*, urgence*, anruf*, ruf*, wähl*, notruf*, telefon*, ligu*, disque, bel, 拨, 撥, 致电, 致電,
  电话, 電話, 热线, 熱線, 专线, 專線, 急救, 連絡, 전화, 연락
]
