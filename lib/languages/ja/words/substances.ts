import type { Words } from "../../words";

export const substances: Words["substances"] = {
  alcohol: {
    names: "アルコール, お酒, 酒, 酒類, 飲酒",
    signs: `アルコール, 酒, お酒, 日本酒, 清酒, 地酒, 梅酒, 洋酒, 果実酒, 酒器, 純米, 吟醸, 焼酎, 泡盛, ワイン,
      ビール, ウイスキー, ウィスキー, ジン, クラフトジン, ドライジン, ラム酒, ウォッカ, テキーラ, リキュール,
      ブランデー, カクテル, ハイボール, 徳利, お猪口, サワー`,
    hints: `シャンパン, 獺祭, 久保田, 八海山, 黒霧島, シングルモルト, モルツ, スーパードライ, 一番搾り, チューハイ,
      酎ハイ, 発泡酒, 本醸造, 原酒, 生酒, 紹興酒, マッコリ, シードル, ボジョレー, バーボン, スコッチ`,
    absent: "ノンアル",
    unless: "ワインレッド, シャンパンゴールド, 甘酒, ワインビネガー",
  },
  blade: {
    names: "刃物, ナイフ",
    signs: "包丁, ナイフ, 刃物, 剃刀, カミソリ, 彫刻刀, 剪定鋏",
    hints: "刀, 斧",
    unless: "ペインティングナイフ",
  },
  weapon: { names: "武器, 銃", signs: "エアガン, モデルガン", hints: "クロスボウ" },
  tobacco: {
    names: "タバコ, たばこ, 喫煙",
    signs: "葉巻, タバコ, たばこ, 灰皿, シーシャ, ベイプ, アイコス, 煙草, オイルライター",
  },
  adult: {
    names: "アダルト, アダルトグッズ",
    signs: "アダルト, 成人向け, 18禁, セクシー, コンドーム, ランジェリー",
  },
  swearing: {
    names: "下品, 下ネタ",
    signs: "下ネタ",
  },
  gambling: { names: "ギャンブル, 賭け事", signs: "宝くじ" },
  nuts: {
    names: "ナッツ, ナッツ類; ピーナッツ, 落花生",
    hints: `ナッツ, ピーナッツ, ピーナツ, 落花生, アーモンド, くるみ, クルミ, 胡桃, ピスタチオ, マカダミア, カシュー,
      プラリネ, マカロン`,
    unless: "くるみ割り, ココナッツ, ドーナッツ",
  },
  gluten: {
    names: "グルテン, 小麦",
    hints: "グルテン, 小麦, 大麦, ライ麦, ビール, 小麦粉, パン",
    unless: "米粉",
  },
  dairy: {
    names: "乳製品, 牛乳, 乳, 乳糖",
    hints: "乳, 牛乳, 乳成分, 乳製品, ミルク, チーズ, バター, クリーム",
    unless: "ココアバター, シアバター",
    absent: "ヴィーガン, ビーガン",
  },
  egg: { names: "卵, たまご", hints: "卵, たまご, 鶏卵", absent: "ヴィーガン, ビーガン" },
  soy: { names: "大豆", hints: "大豆, 醤油, 味噌, 豆腐" },
  sesame: { names: "ごま, ゴマ, 胡麻", hints: "ごま, ゴマ, 胡麻" },
  seafood: {
    names: "魚介類, 甲殻類, 魚",
    hints: "魚, 魚介, えび, エビ, 海老, かに, カニ, 蟹, 牡蠣, 鮭",
    absent: "ベジタリアン",
  },
  mustard: { names: "マスタード, からし", hints: "マスタード, からし" },
  celery: { names: "セロリ", hints: "セロリ" },
  sulphites: { names: "亜硫酸塩", hints: "亜硫酸塩" },
  pork: {
    names: "豚肉",
    hints: "豚, 豚肉, ベーコン, ハム, 生ハム, ソーセージ, ゼラチン",
    absent: "ハラール",
  },
  meat: { names: "肉, お肉", hints: "肉, 牛肉, 鶏肉, 和牛, ジャーキー", absent: "ベジタリアン" },
  caffeine: {
    names: "カフェイン",
    hints: "カフェイン, コーヒー, 珈琲, 抹茶, 紅茶, 緑茶, 煎茶",
    absent: "デカフェ",
  },
  fragrance: {
    names: "香り, 香料, 香水, 匂い, フレグランス",
    signs: "香水, 香料, フレグランス, アロマ, お香, 精油, 芳香, 香り付き, バスボム",
    hints: "ラベンダー, 香り",
    absent: "無香",
  },
  nickel: { names: "ニッケル", signs: "ニッケル", absent: "低アレルギー, 金属アレルギー対応" },
  leather: {
    names: "革, レザー, 革製品",
    signs: "革, 本革, 牛革, 革製, レザー, スエード",
    unless: "フェイクレザー, 合成皮革",
  },
  wool: { names: "ウール, 羊毛", signs: "ウール, 羊毛, メリノ, カシミヤ" },
  fur: { names: "毛皮", signs: "毛皮" },
  animal_materials: { names: "動物由来素材", signs: "シルク, 絹, 羽毛, 蜜蝋, 真珠", unless: "シルクスクリーン" },
  intimate: { names: "ロマンチック", signs: "ロマンチック, カップル, 恋人, マッサージオイル, ハート" },
};

export const exclusions: Words["exclusions"] = {
  food: "食べ物, 食品",
  meat: "肉, お肉",
  weapons: "武器",
  vegetarian: "ベジタリアン",
  vegan: "動物性, 動物性製品, ヴィーガン, ビーガン",
  halal: "ハラール, ハラル",
  kosher: "コーシャ",
};
