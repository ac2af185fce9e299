import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  no_title: "Este producto no tiene nombre y queda retenido. Ponle uno.",
  no_price: "«{title}» no tiene precio y queda retenido. Ponle uno.",
  zero_price: "«{title}» tiene precio cero y queda retenido. Ponle un precio.",
  unreadable_price: "«{title}» queda retenido: «{value}» no es un precio. Escribe un solo importe.",
  ambiguous_price:
    "«{title}» queda retenido: «{value}» se puede leer de dos formas. Indica el formato de los precios en las opciones de lectura.",
  other_currency: "«{title}» queda retenido: «{value}» no está en {currency}. Indica el precio en {currency}.",
  split_price: "«{title}» queda retenido: su precio, «{value}», ocupa dos celdas. Ponlo entre comillas.",
  no_parent: "«{title}» queda retenido: falta su producto principal, «{value}». Exporta todos los tipos de producto.",
  sold_elsewhere: "«{title}» queda retenido: se vende en otra web. Conviértelo en un producto simple para ofrecerlo.",
  product_group: "«{title}» es un grupo sin precio propio. Sus productos se ofrecen por separado.",
  not_purchasable:
    "«{title}» queda retenido: tu tienda indica que no se puede comprar. Revisa allí su precio y su estado.",
  unpriced_variations: "«{title}» tiene variantes sin precio y se ofrece como un solo artículo.",
  shared_id:
    "«{title}» comparte el id «{value}» con otro producto y cuentan como uno. Si son distintos, da a cada uno su id.",
  unreadable_value: "«{value}» no se entiende como {field} y se ignora. Escríbelo así: {example}.",
  bad_link:
    "«{title}» tiene una imagen o enlace, «{value}», que no es una dirección web. Escríbela completa, desde https://.",
  extra_cells: "Esta fila tiene más celdas que la cabecera. Pon entre comillas las que contengan el separador.",
  cut_off_row: "El archivo se corta en esta fila, que se omite. Vuelve a exportarlo.",
  assumed_currency:
    "El archivo no indica moneda y sus precios se leen en {currency}. Si no es así, cámbiala en las opciones de lectura.",
  bad_option: "«{value}» no es una opción válida. Cámbiala en las opciones de lectura.",
  file_unreadable: "El archivo subido ya no está en el servidor. Vuelve a subirlo.",
  file_empty: "El archivo no contiene productos. Vuelve a exportarlo y comprueba su tamaño.",
  file_damaged:
    "El archivo {syntax} está cortado o dañado{row, plural, =0 {} other { cerca de la fila #}}. Vuelve a exportarlo.",
  foreign_file:
    "{kind, select, pdf {Es un documento PDF.} picture {Es una imagen.} web_page {Es una página web.} orders {Es una exportación de pedidos.} customers {Es una exportación de clientes.} inventory {Esta exportación de inventario no tiene precios.} old_workbook {Este libro es demasiado antiguo o tiene contraseña.} other_workbook {Este tipo de libro no se puede leer.} other {No es un catálogo de productos.}} Exporta tus productos en CSV o XLSX y sube ese archivo.",
  archive_unclear:
    "El archivo comprimido no contiene un único catálogo ({files}). Descomprímelo y sube el de los productos.",
  over_limit:
    "{limit, select, fileMegabytes {El archivo supera los {most, number} MB.} products {El archivo supera los {most, number} productos.} other {Una parte del archivo es demasiado grande ({limit}: {most, number}).}} Comprueba que es el correcto y quita lo que sobre.",
  columns_needed: "¿Qué columnas contienen el nombre y el precio del producto? Elígelas abajo.",
  unknown_column: "El archivo no tiene la columna «{column}». Elige de nuevo las columnas.",
  currency_needed: "¿En qué moneda están tus precios? El archivo no lo deja claro.",
  currency_conflict:
    "Has elegido {given}, pero los precios están en {found}. Elige la moneda del archivo: los precios nunca se convierten.",
  nothing_live:
    "Ningún producto puede ponerse a la venta: todos están ocultos o retenidos. Publica algunos con precio y vuelve a exportar.",
  replace_needed:
    "Se retirarían {lost, number} de tus {live, number} productos, así que el archivo podría estar incompleto. Revisa los cambios antes de confirmar.",
  import_running: "Hay otra importación en curso. Espera a que termine.",
  interrupted: "La importación se interrumpió sin cambiar nada. Iníciala de nuevo.",
  address_private:
    "{host} es una dirección privada y no se puede leer desde aquí. Indica la dirección pública o sube un archivo.",
  address_unreachable: "No se ha podido acceder a {url}. Comprueba la dirección e inténtalo más tarde.",
  address_status: "{url} ha respondido con el error {status}. Prueba más tarde o sube un archivo.",
  shop_locked: "{url} está protegido con contraseña. Quítala o sube un archivo.",
  shop_not_found:
    "En {url} no hay una tienda Shopify o WooCommerce ni un feed. Indica la dirección de un feed o sube un archivo.",
  fault: "La importación ha fallado sin cambiar nada. La causa está en el registro del servidor.",
};
