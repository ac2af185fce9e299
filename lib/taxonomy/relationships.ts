import type { Row } from "./row";

export type Closeness = "partner" | "family" | "friend" | "professional";

export interface Relationship {
  id: string;
  /** Absent for a word such as "woman", which says nothing of the bond. */
  closeness?: Closeness;
  gender?: "female" | "male";
  /** The word itself means a minor, as "toddler" does. */
  child?: true;
  /** Of a younger generation, and so of any age: worth asking. */
  younger?: true;
  names: Row;
}

type Traits = Omit<Relationship, "id" | "names">;

/** One bond, in its words for a woman or girl, for a man or boy, and for either. The first name is the id. */
function bond(traits: Traits, rows: { female?: Row; male?: Row; either?: Row }): Relationship[] {
  return (["either", "female", "male"] as const).flatMap((form) => {
    const names = rows[form];
    if (!names) return [];
    const id = (names.split(/[,|]/)[0] ?? "")
      .replace(/^(?:fe)?male /, "")
      .trim()
      .replace(/[ -]/g, "_");
    return { id, names, ...traits, ...(form !== "either" && { gender: form }) };
  });
}

const PARTNER: Traits = { closeness: "partner" };
const FAMILY: Traits = { closeness: "family" };
const YOUNGER: Traits = { closeness: "family", younger: true };
const FRIEND: Traits = { closeness: "friend" };
const PROFESSIONAL: Traits = { closeness: "professional" };

export const RELATIONSHIPS: readonly Relationship[] = [
  bond(PARTNER, {
    female: `wife, wifey, missus | épouse, ma femme | 妻, 奥さん, 嫁, 家内 | жена, супруга, супруге
      | Ehefrau, meine Frau, meiner Frau | esposa, mi mujer`,
    male: `husband, hubby | mari, époux | 夫, 旦那, 主人 | муж, супруг, супругу | Ehemann, mein Mann, meinem Mann
      | marido, esposo`,
    either: `partner, spouse, significant other, other half | partenaire, ma moitié | パートナー, 恋人, 配偶者
      | партнёр | | pareja`,
  }),
  bond(PARTNER, {
    female: `girlfriend, gf, fiancée | petite amie, ma copine, compagne, fiancée, chérie, conjointe | 彼女
      | моя девушка, своей девушке, любимой девушке, невеста | feste Freundin, Partnerin, Verlobte | novia, prometida`,
    male: `boyfriend, bf, fiancé | petit ami, mon copain, compagnon, fiancé, chéri, conjoint | 彼氏 | мой парень,
      моему парню, моего парня, жених | fester Freund, festen Freund, Partner, Verlobter | novio, prometido`,
  }),
  bond(FAMILY, {
    female: `mother, mom, mum, mommy, mummy, mama, stepmother, stepmom | mère, maman | 母, お母さん, 母親, ママ
      | мама, мать, матери, мамочка | Mutter, Mama, Mutti | madre, mamá`,
    male: `father, dad, daddy, papa, stepfather, stepdad | père, papa | 父, お父さん, 父親, パパ | папа, отец, отца,
      отчим | Vater, Papa, Vati | padre, papá`,
    either: "parent | parents | 両親, 親 | родители, родителям | Eltern | padres",
  }),
  bond(FAMILY, {
    female: `sister, sis, stepsister | sœur, frangine | 姉, 妹, お姉さん, お姉ちゃん | сестра, сестрёнка | Schwester
      | hermana, hermanita`,
    male: `brother, bro, stepbrother | frère, frangin | 兄, 弟, お兄さん, お兄ちゃん | брат, брату, брата, братишка
      | Bruder | hermano, hermanito`,
    either: "sibling | | 兄弟, きょうだい | | Geschwister |",
  }),
  bond(FAMILY, {
    female: `grandmother, grandma, granny, gran, nan, nana | grand-mère, mamie, mémé | 祖母, おばあちゃん, おばあさん
      | бабушка, бабуля | Großmutter, Oma, Omi | abuela, abuelita`,
    male: `grandfather, grandpa, grandad, granddad, gramps | grand-père, papi, papy | 祖父, おじいちゃん, おじいさん
      | дедушка, дед | Großvater, Opa, Opi | abuelo, abuelito`,
    either: "grandparent | grands-parents | 祖父母 | | Großeltern | abuelos",
  }),
  bond(FAMILY, {
    female: `aunt, auntie, aunty, godmother | tante, tata, marraine | 叔母, 伯母, おばさん | тётя, крёстная | Tante,
      Patentante | tía, madrina`,
    male: `uncle, godfather | oncle, tonton, parrain | 叔父, 伯父, おじさん | дядя, крёстный | Onkel, Patenonkel
      | tío, padrino`,
    either: "relative, family member | proche | 親戚 | родственник | Verwandte | pariente",
  }),
  bond(FAMILY, {
    female: "mother-in-law | belle-mère | 義母, 義理の母 | свекровь, тёща | Schwiegermutter | suegra",
    male: "father-in-law | beau-père | 義父, 義理の父 | свёкор, свёкру, тесть | Schwiegervater | suegro",
    either: "in-laws | beaux-parents | 義両親 | | Schwiegereltern | suegros",
  }),
  bond(FAMILY, {
    female: "sister-in-law | belle-sœur | 義姉, 義妹 | золовка | Schwägerin | cuñada",
    male: "brother-in-law | beau-frère | 義兄, 義弟 | шурин, деверь | Schwager | cuñado",
  }),
  bond(FAMILY, {
    female: "daughter-in-law | belle-fille | | невестка, сноха | Schwiegertochter | nuera",
    male: "son-in-law | gendre, beau-fils | 婿 | зять | Schwiegersohn | yerno",
  }),
  bond(FAMILY, {
    female: "female cousin | cousine | 従姉妹 | двоюродная сестра, кузина | Cousine, Kusine | prima",
    male: "male cousin | cousin | 従兄弟 | двоюродный брат, кузен | Cousin, Vetter | primo",
    either: "cousin | | いとこ | | |",
  }),
  bond(YOUNGER, {
    female: `daughter, stepdaughter | ma fille, notre fille, sa fille | 娘, 長女, 次女 | дочь, дочка, дочери
      | Tochter | hija`,
    male: "son, stepson | fils, fiston | 息子, 長男, 次男 | сын, сынок, сынишка | Sohn | hijo",
  }),
  bond(YOUNGER, {
    female: "granddaughter | ma petite-fille, notre petite-fille | 孫娘 | внучка | Enkelin, Enkeltochter | nieta",
    male: "grandson | petit-fils | 孫息子 | внук | Enkel, Enkelsohn | nieto",
    either: `grandchild, grandkid, grandchildren, godchild | petits-enfants | 孫 | внуки, внукам | Enkelkind,
      Patenkind | nietos`,
  }),
  bond(YOUNGER, {
    female: `niece, goddaughter | nièce, filleule | 姪, 姪っ子 | племянница, крестница | Nichte, Patentochter
      | sobrina, ahijada`,
    male: "nephew, godson | neveu, filleul | 甥, 甥っ子 | племянник, крестник | Neffe, Patensohn | sobrino, ahijado",
  }),
  bond(
    { child: true },
    {
      female: "girl, baby girl | fille, fillette, petite fille | 女の子, 女児 | девочка, малышка | Mädchen | niña",
      male: "boy, baby boy | garçon | 男の子, 男児 | мальчик | Junge, Bub | niño",
      either: `child, kid, kiddo, preschooler, tween | enfant, gamin | 子供, 子ども, こども, 小学生, 園児
        | ребёнок, ребёнка, дети, детям, детей, школьник | Kind, Kinder | niños, peque`,
    },
  ),
  bond(
    { child: true },
    {
      either: `baby, newborn, infant | bébé, nouveau-né | 赤ちゃん, 新生児 | младенец, новорождённый, грудничок
        | Baby, Säugling, Neugeborenes | bebé, recién nacido`,
    },
  ),
  bond({ child: true }, { either: "toddler | tout-petit, bambin | 幼児 | малыш | Kleinkind | niño pequeño" }),
  bond(
    { child: true },
    {
      either: `teenager, teen, teenage | ado, adolescent, adolescente | 中学生, 高校生 | подросток, подростка
        | Teenager, Jugendliche, Jugendlicher | adolescente`,
    },
  ),
  bond(FRIEND, {
    female: "female friend | amie, copine | 女友達 | подруга, подружка | Freundin | amiga",
    male: "male friend | copain | 男友達 | | Kumpel | amigo",
    either: `friend, best friend, bestie, bff, buddy, mate, pal | ami, pote | 友達, 友人, 親友, 友だち | друг,
      друзья, приятель | Freund | amistad, amigos`,
  }),
  bond(FRIEND, {
    either: `roommate, flatmate, housemate, classmate | colocataire, coloc, camarade | ルームメイト, 同級生
      | одноклассник, однокурсник | Mitbewohner, Mitbewohnerin | compañero de piso, compañera de piso`,
  }),
  bond(PROFESSIONAL, {
    female: `female colleague | une collègue, ma collègue | | сотрудница | Kollegin, Arbeitskollegin
      | compañera de trabajo, compañera`,
    either: `colleague, coworker, co-worker, workmate, work friend, teammate, employee, staff, my team, assistant,
      intern | collègue, employé, mon équipe | 同僚, 先輩, 後輩, 部下, 社員 | коллега, сотрудник | Kollege,
      Arbeitskollege, Mitarbeiter, Mitarbeiterin | colega, compañero de trabajo, compañero, empleado`,
  }),
  bond(PROFESSIONAL, {
    female: "female boss | patronne, ma cheffe | | начальница | Chefin | jefa",
    either: `boss, manager, supervisor | patron, mon chef | 上司, 社長 | начальник, руководитель, босс, шеф | Chef,
      Vorgesetzter | jefe`,
  }),
  bond(PROFESSIONAL, {
    either: `client, customer, business partner | client, cliente | 取引先, お客様, 顧客 | клиент, деловой партнёр
      | Kunde, Kundin, Geschäftspartner | cliente, clienta, socio`,
  }),
  bond(PROFESSIONAL, {
    either: `teacher, tutor, coach, professor, mentor | professeur, prof, maîtresse, enseignant, enseignante | 先生,
      恩師 | учитель, учительница, преподаватель, воспитатель, тренер | Lehrer, Lehrerin, Erzieherin | profesor,
      profesora, maestro, maestra`,
  }),
  // Not colleagues, but they call for the same reserve.
  bond(PROFESSIONAL, {
    either: `neighbour, neighbor, acquaintance, host, nanny, babysitter | voisin, voisine, nounou | 隣人, ご近所, 知人
      | сосед, соседка, знакомый, няня | Nachbar, Nachbarin, Bekannte | vecino, vecina, conocido`,
  }),
  bond(
    {},
    {
      female: "woman, lady | femme, dame | 女性 | женщина, девушка | Frau, Dame | mujer, chica, señora",
      male: "man, guy, bloke | homme, mec | 男性 | мужчина, парень, парня | Mann | hombre, chico, señor",
    },
  ),
].flat();
