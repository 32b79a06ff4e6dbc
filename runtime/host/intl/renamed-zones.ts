// Written by scripts/record-zone-names.ts. The names are those of Unicode's CLDR.

/** The zones that have not always had their present names since 2017. */
export const RENAMED_ZONES = `
Africa/Casablanca
Africa/El_Aaiun
Africa/Juba
Africa/Khartoum
Africa/Sao_Tome
Africa/Windhoek
America/Chihuahua
America/Ciudad_Juarez
America/Coyhaique
America/Dawson
America/Godthab
America/Grand_Turk
America/Metlakatla
America/Nuuk
America/Ojinaga
America/Scoresbysund
America/Whitehorse
Antarctica/Casey
Asia/Almaty
Asia/Amman
Asia/Aqtau
Asia/Aqtobe
Asia/Atyrau
Asia/Damascus
Asia/Famagusta
Asia/Oral
Asia/Pyongyang
Asia/Qostanay
Asia/Qyzylorda
Canada/Yukon
Europe/Volgograd
`;
