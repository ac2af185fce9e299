import { LANGUAGES, type Language } from "@/lib/contracts/language";
import { headerNames } from "../tables/columns";

const TRANSLATED_FIELDS = LANGUAGES.flatMap((language) =>
  (["title", "description", "category", "options"] as const).map((field) => `${field}_${language}` as const),
);

/** Facts about a gift that any table may add to its own format's columns. */
const GIFT_FACTS = {
  min_age:
    "min_age|minimum age|age_restriction|age min|age|ages|âge minimum|mindestalter|edad mínima|età minima|возраст|対象年齢",
  adult:
    "adult|adults only|adult only|is adult|age restricted|réservé aux adultes|ab 18|solo adultos|для взрослых|成人向け",
  alcohol:
    "alcohol|contains alcohol|alcoholic|is alcoholic|abv|alcool|contient de l'alcool|alkohol|enthält alkohol|contiene alcohol|алкоголь|アルコール|酒類",
  gender: "gender|target gender|google shopping / gender|sexe|geschlecht|sexo|пол|性別",
  ships_to: "ships_to|ship to|shipping countries|lieferländer|pays de livraison",
  lead_days:
    "lead_days|lead time|lead time days|handling days|handling time|processing time|production time|max_handling_time|processing days|délai|bearbeitungszeit",
  allergens:
    "allergens|allergen|allergen information|allergènes|allergene|alérgenos|allergeni|аллергены|アレルゲン|アレルギー",
  personalisation:
    "personalisation|personalization|personnalisation|personalisierung|personalización|персонализация|名入れ",
  min_quantity: "min_quantity|minimum order quantity|min order quantity|moq|min_cart_qty|mindestbestellmenge",
  max_quantity: "max_quantity|maximum order quantity|max order quantity|max_cart_qty|höchstbestellmenge",
  delivery: "delivery|delivery type|delivery method",
  ...(Object.fromEntries(TRANSLATED_FIELDS.map((field) => [field, field])) as Record<TranslatedField, string>),
};

const FIELDS = {
  title:
    "title|product title|product name|item name|item title|name|product|item|gift|gift name|listing title|titre|nom du produit|" +
    "nom|nom produit|désignation|libellé|intitulé|produit|titel|produktname|artikelname|artikelbezeichnung|bezeichnung|produkt|" +
    "título|nombre del producto|nombre producto|nombre|producto|titolo|nome prodotto|nome do produto|nome|prodotto|produto|" +
    "productnaam|naam|nazwa produktu|nazwa|tytuł|název|názov|produktnamn|namn|produktnavn|navn|nimi|tuote|név|megnevezés|" +
    "denumire|nume|naziv|ürün adı|ürün|başlık|название товара|наименование товара|название|наименование|имя|товар|назва|" +
    "назва товару|найменування|όνομα|τίτλος|商品名|品名|製品名|タイトル|名前|商品名称|产品名称|名称|名稱|标题|상품명|제품명|" +
    "nama produk|nama barang|nama|tên sản phẩm|tên|ชื่อสินค้า|اسم المنتج|الاسم|שם המוצר|שם|artikel|article|artículo|articolo",
  price:
    "selling price|price|regular price|retail price|sales price|unit price|product price|item price|price incl vat|" +
    "price inc vat|price tax included|gross price|price gross|our price|base price|list price|original price|prix ttc|prix de vente|prix|prix unitaire|" +
    "tarif|preis|verkaufspreis|bruttopreis|preis brutto|vk brutto|vk|vk preis|einzelpreis|precio|precio de venta|precio venta|" +
    "precio unitario|pvp|prezzo|prezzo di vendita|preço|preço de venda|prijs|verkoopprijs|cena brutto|cena|pris|hinta|ár|" +
    "preț|cijena|fiyat|fiyatı|satış fiyatı|цена|розничная цена|цена продажи|стоимость|ціна|τιμή|販売価格|税込価格|価格|値段|単価|" +
    "价格|價格|售价|售價|单价|판매가|가격|harga|giá|giá bán|ราคา|السعر|מחיר",
  sale_price:
    "sale_price|sales price|special price|discount price|discounted price|offer price|promo price|current price|final price|prix promo|" +
    "prix soldé|angebotspreis|sonderpreis|aktionspreis|precio de oferta|precio oferta|precio rebajado|prezzo scontato|" +
    "preço promocional|actieprijs|cena promocyjna|цена со скидкой|акционная цена|セール価格|特価",
  on_sale: "on_sale|is on sale",
  sale_starts: "sale_starts|sale start|sale start date|sale from|special price from|special from date",
  sale_ends: "sale_ends|sale end|sale end date|sale to|sale until|special price to|special to date",
  was_price:
    "was_price|was|compare at price|compare price|old price|previous price|original price|regular price|strikethrough price|msrp|rrp|" +
    "prix barré|ancien prix|uvp|streichpreis|alter preis|precio anterior|старая цена|定価",
  // These mean too many things for a header to settle: a price may or may not allow for its discount already.
  discount_percent: "",
  discount_amount: "",
  parent: "",
  currency:
    "currency|currency code|price currency|devise|monnaie|währung|moneda|divisa|valuta|moeda|waluta|měna|para birimi|" +
    "валюта|通貨|货币|통화",
  id:
    "handle|id|product id|item id|gift id|listing id|slug|identifiant|id produit|produkt id|artikel id|id producto|" +
    "идентификатор|ид|商品id|商品管理番号",
  variant_id: "variant_id|variation id",
  sku:
    "sku|variant sku|product code|item code|item number|item no|article number|code|reference|ref|ugs|artikelnummer|artikelnr|" +
    "art nr|referencia|código|codice|kod|артикул|код|код товара|商品コード|商品番号|品番|型番|货号|상품코드",
  description:
    "description|product description|long description|item description|desc|body|body html|details|short description|summary|" +
    "info|about|descriptif|beschreibung|produktbeschreibung|artikelbeschreibung|descripción|descrizione|descrição|beschrijving|" +
    "omschrijving|opis|popis|beskrivning|beskrivelse|kuvaus|leírás|descriere|açıklama|описание|опис|περιγραφή|商品説明|" +
    "商品説明文|説明|描述|商品描述|설명|상품설명|deskripsi|mô tả|الوصف|תיאור",
  category:
    "category|categories|product category|category name|product type|collection|department|catégorie|catégories|kategorie|" +
    "kategorien|warengruppe|categoría|categorías|kategoria|kategori|категория|категории|раздел|категорія|カテゴリ|カテゴリー|" +
    "分類|分类|类别|카테고리|type|typ|tipo|тип",
  tags:
    "tags|tag|keywords|labels|mots-clés|étiquettes|schlagwörter|stichworte|etiquetas|palabras clave|tagi|теги|метки|" +
    "ключевые слова|タグ|キーワード|标签",
  vendor:
    "vendor|brand|brand name|manufacturer|maker|marque|marke|hersteller|marca|merk|marka|бренд|производитель|ブランド|メーカー|品牌",
  image:
    "image|images|image url|image urls|image link|image src|main image|product image|picture|pictures|picture url|photo|photos|" +
    "photo url|img|img url|thumbnail|bild|bilder|bild url|imagen|imágenes|url imagen|immagine|immagini|imagem|imagens|foto|fotos|" +
    "afbeelding|zdjęcie|obrázek|изображение|изображения|фото|картинка|зображення|画像|画像url|商品画像|图片|이미지|gambar",
  url: "url|product url|link|product link|permalink|page url|web address|lien|enlace|ссылка|посилання|リンク|商品url|链接",
  stock:
    "stock|stock quantity|stock qty|stock level|quantity|qty|product quantity|inventory|inventory quantity|quantity in stock|units in stock|" +
    "quantity available|available quantity|count in stock|on hand|quantité|bestand|lagerbestand|menge|anzahl|existencias|cantidad|" +
    "inventario|quantità|giacenza|estoque|quantidade|voorraad|aantal|ilość|lager|antal|stok|остаток|остатки|количество|" +
    "кількість|在庫数|在庫|数量|库存|재고",
  in_stock:
    "in_stock|availability|available|is available|is in stock|stock status|availability status|disponibilité|en stock|disponible|" +
    "verfügbarkeit|verfügbar|lieferbar|disponibilidad|disponibilità|disponibile|наличие|в наличии|наявність|在庫状況",
  track_stock: "track_stock|track inventory|track quantity|manage stock|inventory tracked|stock tracking|subtract",
  backorders: "backorders|allow backorder|allow backorders|backorders allowed",
  shared_stock: "shared_stock",
  available_on:
    "available_on|availability date|available from|available date|preorder date|ships on|lieferbar ab|disponible le",
  expires: "expires|offer expires|available until|sell until",
  sold_out: "sold_out|out of stock",
  published:
    "published|is published|active|is active|visible|enabled|live|publié|actif|veröffentlicht|aktiv|publicado|activo|" +
    "pubblicato|attivo|ativo|опубликован|опубликовано|активен|公開",
  hidden: "hidden|is hidden|draft|archived",
  status: "status|visibility|statut|estado|stato|статус|ステータス|公開状態",
  options: "options|option|variant|variation|variant name|variante|optionen|opciones|вариант|オプション",
  variant_image: "variant_image",
  variant_url: "variant_url",
  shop_id: "shop_id",
  language: "catalog_language",
  source_format: "source_format",
  ...GIFT_FACTS,
};

type TranslatedField = `${"title" | "description" | "category" | "options"}_${Language}`;
export type PlainField = keyof typeof FIELDS;
export type FactField = keyof typeof GIFT_FACTS;

/** The plain format's field names, which `--map` takes. */
export const PLAIN_FIELDS = Object.keys(FIELDS) as PlainField[];
export const PLAIN_HEADERS = headerNames(FIELDS);
export const FACT_HEADERS = headerNames(GIFT_FACTS);
/** Fields of a variant that any table may add, under exactly these names. */
export const ADDED_HEADERS = headerNames({ was_price: "was_price", available_on: "available_on", expires: "expires" });

/** Columns that each hold one option, named by their header. */
export const OPTION_HEADERS = headerNames({
  size: "size|taille|größe|groesse|talla|taglia|tamanho|maat|rozmiar|размер|サイズ",
  colour: "color|colour|couleur|farbe|colore|cor|kleur|kolor|цвет|カラー|色",
});
