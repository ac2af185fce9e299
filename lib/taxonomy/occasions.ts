import type { Lists } from "./interests";
import type { Row } from "./row";

export interface Occasion {
  id: string;
  /** The first is the label. */
  names: Lists;
  /** English kinds of product that suit it, as a comma-separated list. */
  kinds: string;
}

function occasion(id: string, names: Row, kinds = ""): Occasion {
  const [en = "", fr = "", ja = "", ru = "", de = "", es = ""] = names.split("|");
  return { id, names: { en, fr, ja, ru, de, es }, kinds };
}

export const OCCASIONS: readonly Occasion[] = [
  occasion(
    "birthday",
    `birthday, bday, b-day | anniversaire, anniv | 誕生日, バースデー, 誕生祝い, 還暦
    | день рождения, днюха, др, юбилей, дня рождения, дню рождения, днём рождения | Geburtstag | cumpleaños, cumple`,
    "birthstone, gift set, chocolate, flowers",
  ),
  occasion(
    "christmas",
    `Christmas, xmas, stocking stuffer, stocking filler, holiday season, holiday gift | Noël, fêtes de fin d'année
    | クリスマス | Рождество, рождественский | Weihnachten, Weihnachts, Heiligabend, Nikolaus
    | Navidad, navideño, Reyes Magos, Reyes, Nochebuena`,
    "christmas, ornament, advent calendar, hamper, hot chocolate, blanket, socks, candle",
  ),
  occasion(
    "new_year",
    `New Year, new year's, new year's eve, lunar new year | Nouvel An, jour de l'an, étrennes, réveillon
    | お正月, 正月, 新年, お年賀 | Новый год, новогодний, нг | Neujahr, Silvester | Año Nuevo, Nochevieja, fin de año`,
    "calendar, planner, champagne flutes, hamper, chocolate, ornament",
  ),
  occasion(
    "anniversary",
    `anniversary, wedding anniversary | anniversaire de mariage, anniversaire de rencontre, ans de mariage
    | 記念日, 結婚記念日, 周年 | годовщина, годовщина свадьбы, лет свадьбы | Jahrestag, Hochzeitstag, Jubiläum
    | aniversario, aniversario de boda, bodas de plata, bodas de oro`,
    "necklace, bracelet, watch, photo frame, photo album, roses, perfume, couples, keepsake",
  ),
  occasion(
    "valentines_day",
    `Valentine's Day, valentine, valentine's | Saint-Valentin | バレンタイン, バレンタインデー, ホワイトデー
    | День святого Валентина, 14 февраля, день влюблённых | Valentinstag | San Valentín, día de los enamorados`,
    "roses, chocolate, necklace, perfume, heart, couples, candle",
  ),
  occasion(
    "wedding",
    `wedding, getting married, bridal shower, newlyweds, marriage | mariage, se marie | 結婚祝い, 結婚式, 結婚
    | свадьба, свадебный, выходит замуж, женится | Hochzeit, heiratet | boda, se casa, casamiento`,
    "photo frame, champagne flutes, dinnerware, serving board, vase, photo album, couples, towel set",
  ),
  occasion(
    "engagement",
    "engagement, got engaged, just engaged | fiançailles | 婚約祝い, 婚約 | помолвка | Verlobung | compromiso, pedida",
    "ring dish, champagne flutes, photo frame, wedding planner, couples",
  ),
  occasion(
    "new_baby",
    `new baby, baby shower, birth, expecting a baby, having a baby, had a baby | naissance | 出産祝い, 出産
    | рождение ребёнка, рождение малыша | Geburt, Babyparty | nacimiento`,
    "baby blanket, swaddle, rattle, soft toy, baby book, teether, milestone cards, night light",
  ),
  occasion(
    "christening",
    `christening, baptism, first communion, confirmation, bar mitzvah, bat mitzvah | baptême, communion
    | 洗礼, お宮参り, 七五三 | крестины, крещение | Taufe, Kommunion, Konfirmation | bautizo, comunión`,
    "keepsake, photo frame, bracelet, money box, music box",
  ),
  occasion(
    "mothers_day",
    `Mother's Day, mothers day, mothering sunday | fête des mères | 母の日 | День матери | Muttertag
    | Día de la Madre, día de las madres`,
    "flowers, necklace, candle, spa gift set, photo frame, tea, scarf",
  ),
  occasion(
    "fathers_day",
    "Father's Day, fathers day | fête des pères | 父の日 | День отца, 23 февраля | Vatertag | Día del Padre",
    "wallet, watch, multi tool, mug, photo frame, grill tools",
  ),
  occasion(
    "womens_day",
    `Women's Day, womens day | journée des femmes | 国際女性デー | 8 Марта, восьмое марта, женский день | Frauentag
    | Día de la Mujer`,
    "flowers, chocolate, perfume, candle, scarf",
  ),
  occasion(
    "graduation",
    `graduation, graduating, graduated, graduates | remise de diplôme, diplôme | 卒業祝い, 卒業
    | выпускной, окончание школы, окончание университета | Abschluss, Abitur, Schulabschluss | graduación, se gradúa`,
    "pen, watch, journal, backpack, photo frame, keepsake",
  ),
  occasion(
    "back_to_school",
    `starting school, back to school, first day of school | rentrée | 入学祝い, 入学, 入園 | 1 сентября, день знаний
    | Einschulung, Schulanfang | vuelta al cole`,
    "backpack, pencil case, lunch box, water bottle, notebook",
  ),
  occasion(
    "housewarming",
    `housewarming, house warming, new home, new house, new apartment, new flat, moving house, just moved
    | pendaison de crémaillère, crémaillère, emménagement | 引っ越し祝い, 引越し祝い, 新築祝い, 引っ越し | новоселье
    | Einzug, Einweihung, Einweihungsparty, neue Wohnung | casa nueva, inauguración, mudanza, nueva casa`,
    "candle, plant, vase, cutting board, throw blanket, coasters, doormat, serving board, diffuser",
  ),
  occasion(
    "retirement",
    `retirement, retiring, retires | départ à la retraite, départ en retraite, pot de retraite, part à la retraite
    | 退職祝い, 定年, 退職 | выход на пенсию, выходит на пенсию | Ruhestand, Renteneintritt | jubilación, se jubila`,
    "watch, travel journal, hammock, photo album, keepsake, hamper",
  ),
  occasion(
    "new_job",
    `new job, promotion, promoted | nouveau travail, nouveau poste, promotion | 就職祝い, 昇進, 就職, 転職
    | новая работа, повышение | neuer Job, neuen Job, Beförderung | nuevo trabajo, ascenso`,
    "pen, notebook, desk organizer, travel mug, card holder, laptop bag",
  ),
  occasion(
    "farewell",
    `farewell, leaving gift, leaving present, going away, moving away, goodbye | pot de départ, cadeau de départ
    | 送別, 餞別 | прощание, проводы | Abschied, Abschieds | despedida`,
    "photo frame, journal, travel mug, keepsake, chocolate",
  ),
  occasion(
    "thank_you",
    `thank-you, thank you gift, say thank you, say thanks, to thank, appreciation | remerciement, remercier | お礼,
    感謝, お返し, お歳暮, お中元 | благодарность, поблагодарить | Dankeschön, bedanken | agradecimiento, agradecer`,
    "chocolate, flowers, candle, tea, hamper, mug",
  ),
  occasion(
    "get_well",
    `get well, in hospital, in the hospital, recovering | convalescence, rétablissement | お見舞い, 快気祝い
    | выздоровление, в больнице | Genesung, gute Besserung | recuperación, convalecencia`,
    "blanket, tea, puzzle book, socks, flowers, care package",
  ),
  occasion(
    "sympathy",
    `sympathy, condolences, bereavement, funeral | condoléances, deuil | お悔やみ, お供え | соболезнование
    | Beileid, Trauerfall | pésame, condolencias`,
    "candle, flowers, photo frame, wind chimes, blanket, memorial",
  ),
  occasion(
    "apology",
    `apology, say sorry, apologise, apologize | excuses, me faire pardonner | お詫び | извинение, извиниться
    | Entschuldigung | disculpa, pedir perdón`,
    "flowers, chocolate, candle",
  ),
  occasion(
    "secret_santa",
    `Secret Santa, white elephant, gift exchange | Père Noël secret | プレゼント交換 | Тайный Санта | Wichteln, Wichtel
    | amigo invisible, amigo secreto`,
    "mug, socks, desk toy, chocolate, card game, candle",
  ),
  occasion("easter", "Easter | Pâques | イースター | Пасха | Ostern, Oster | Pascua", "easter, chocolate, bunny"),
  occasion(
    "halloween",
    "Halloween | Halloween | ハロウィン, ハロウィーン | Хэллоуин | Halloween | Halloween",
    "halloween, costume, candy",
  ),
  occasion(
    "hanukkah",
    "Hanukkah, chanukah | Hanoucca | ハヌカ | Ханука | Chanukka | Janucá",
    "hanukkah, menorah, dreidel, candle",
  ),
  occasion(
    "eid",
    "Eid, ramadan | Aïd | イード | Ураза-байрам, Курбан-байрам | Zuckerfest | Eid",
    "eid, dates, lantern, sweets",
  ),
  occasion("diwali", "Diwali | Diwali | ディワリ | Дивали | Diwali | Diwali", "diwali, candle, lantern, sweets"),
];
