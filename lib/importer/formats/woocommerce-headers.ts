import { type Columns, headerNames } from "../tables/columns";

const NAMES = {
  id: "ID|Identifiant|Kimlik|Azonosító|ИД",
  type: "Type|Typ|Tipo|Тип|Rodzaj|Tür|タイプ|类型",
  sku: "SKU|UGS|Artikelnummer|Артикул|COD|REF|Stok kodu (SKU)|商品コード",
  title: "Name|Nom|Nombre|Nome|Naam|Nazwa|Namn|Navn|Имя|Название|Ім'я|Назва|İsim|名前|名称|Title|Product name",
  published: "Published|Publié|Veröffentlicht|Publicado|Pubblicato|Gepubliceerd|Opublikowano|Опубликован|公開済み",
  visibility: "Visibility in catalog|Visibility in catalogue",
  summary:
    "Short description|Description courte|Kurzbeschreibung|Descripción corta|Breve descrizione|Descrição curta|" +
    "Korte beschrijving|Krótki opis|Короткое описание|Краткое описание|簡単な説明",
  description: "Description|Beschreibung|Descripción|Descrizione|Descrição|Beschrijving|Opis|Описание|Опис|説明",
  sale_starts:
    "Date sale price starts|Date de début de promo|Datum, an dem Angebotspreis beginnt|Día en que empieza el precio rebajado",
  sale_ends:
    "Date sale price ends|Date de fin de promo|Datum, an dem Angebotspreis endet|Día en que termina el precio rebajado",
  taxStatus: "Tax status",
  in_stock:
    "In stock?|En stock ?|Vorrätig?|¿En inventario?|¿Existencias?|¿En stock?|Em estoque?|Em stock?|Op voorraad?|W magazynie?|В наличии?|在庫あり?|" +
    "В наявності?|I lager?|På lager?|Skladem?|Stokta?|Raktáron?|În stoc?|有货?",
  stock: "Stock|Lager|Bestand|Lagerbestand|Inventario|Magazzino|Estoque|Voorraad|Stan magazynowy|Запасы|Остатки|在庫",
  backorders:
    "Backorders allowed?|Autoriser les commandes de produits en rupture ?|Lieferrückstände erlaubt?|Rückstände erlaubt?|¿Permitir reservas de productos agotados?",
  soldIndividually:
    "Sold individually?|Vendre individuellement ?|Nur einzeln verkaufen?|¿Vendido individualmente?|Venduto singolarmente?|Продано индивидуально?",
  sale_price:
    "Sale price|Tarif promo|Prix promo|Angebotspreis|Precio rebajado|Precio de oferta|Prezzo in offerta|Prezzo scontato|" +
    "Preço promocional|Actieprijs|Aanbiedingsprijs|Cena promocyjna|Reapris|Tilbudspris|Акционная цена|Цена распродажи|" +
    "Ціна зі знижкою|İndirimli satış fiyatı|セール価格|促销价格",
  price:
    "Regular price|Tarif régulier|Prix régulier|Regulärer Preis|Normaler Preis|Precio normal|Precio regular|Prezzo di listino|" +
    "Preço normal|Preço|Reguliere prijs|Normale prijs|Cena|Ordinarie pris|Normalpris|Базовая цена|Обычная цена|" +
    "Звичайна ціна|Normal fiyat|標準価格|通常価格|常规售价|Price",
  category:
    "Categories|Catégories|Kategorien|Categorías|Categorie|Categorieën|Kategorie|Kategorier|Категории|Категорії|カテゴリー",
  tags: "Tags|Étiquettes|Schlagwörter|Etiquetas|Tag|Tagi|Метки|Теги|タグ",
  image: "Images|Bilder|Imágenes|Immagine|Immagini|Imagens|Afbeeldingen|Obrazki|Изображения|Зображення|画像",
  parent: "Parent|Übergeordnetes Produkt|Superior|Genitore|Ascendente|Hoofd|Nadrzędny|Родительский|親",
  vendor: "Brands|Marques|Marken|Marcas|Marchi|Merken|Бренды",
};

export const WOO_HEADERS = headerNames(NAMES);

export type WooField = keyof typeof NAMES;
export type WooColumns = Columns<WooField>;
