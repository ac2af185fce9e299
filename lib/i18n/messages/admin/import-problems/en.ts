export const en = {
  no_title: "This product has no name, so it is held back. Give it one.",
  no_price: "“{title}” has no price, so it is held back. Give it one.",
  zero_price: "“{title}” has a price of zero, so it is held back. Give it a price.",
  unreadable_price: "“{title}” is held back: “{value}” is not one price. Write a single amount.",
  ambiguous_price:
    "“{title}” is held back: “{value}” can be read in two ways. Say how prices are written, under Reading options.",
  other_currency: "“{title}” is held back: “{value}” is not in {currency}. Price it in {currency}.",
  split_price: "“{title}” is held back: its price runs over two cells, “{value}”. Put the price in quotes.",
  no_parent: "“{title}” is held back: its parent product, “{value}”, is not in the file. Export all product types.",
  sold_elsewhere: "“{title}” is held back: it is sold on another site. Make it a simple product to offer it.",
  product_group: "“{title}” is a group with no price of its own. Its members are offered one by one.",
  not_purchasable: "“{title}” is held back: your shop says that it cannot be bought. Check its price and status there.",
  unpriced_variations: "“{title}” has variations without prices, so it is offered as one item.",
  shared_id:
    "“{title}” shares the id “{value}” with another product, so they count as one. If they differ, give each its own id.",
  unreadable_value: "“{value}” is not understood as {field}, and is ignored. Write it like this: {example}.",
  bad_link: "“{title}” has a picture or link, “{value}”, that is no web address. Write it in full, from https://.",
  extra_cells: "This row has more cells than the header. Put quotes round any cell that holds the separator.",
  cut_off_row: "The file stops in the middle of this row, so it is left out. Export the file again.",
  assumed_currency:
    "The file names no currency, so its prices are read in {currency}. If that is wrong, change it under Reading options.",
  bad_option: "“{value}” is not a valid choice. Change it under Reading options.",
  file_unreadable: "The uploaded file is no longer on the server. Upload it again.",
  file_empty: "The file holds no products. Export it again, and check its size.",
  file_damaged:
    "The {syntax} file is cut off or damaged{row, plural, =0 {} other { near row #}}. Export or download it again.",
  foreign_file:
    "{kind, select, pdf {This is a PDF document.} picture {This is a picture.} web_page {This is a web page.} orders {This is an export of orders.} customers {This is an export of customers.} inventory {This inventory export has no prices.} old_workbook {This workbook is too old, or has a password.} other_workbook {This kind of workbook cannot be read.} other {This is not a product catalog.}} Export your products as CSV or XLSX, and upload that file.",
  archive_unclear: "The archive holds no single catalog ({files}). Unpack it, and upload the file with your products.",
  over_limit:
    "{limit, select, fileMegabytes {The file is larger than {most, number} MB.} products {The file holds more than {most, number} products.} other {Part of the file is too large to read ({limit}: {most, number}).}} Check that it is the right one, and leave out what is not needed.",
  columns_needed: "Which columns hold the product’s name and its price? Choose them below.",
  unknown_column: "The file has no column “{column}”. Choose the columns again.",
  currency_needed: "Which currency are your prices in? The file does not make that clear.",
  currency_conflict:
    "You chose {given}, but the prices are in {found}. Choose the file’s own currency: prices are never converted.",
  nothing_live:
    "No product could go on sale: all are hidden or held back. Publish some, with prices, and export again.",
  replace_needed:
    "This would take {lost, number} of your {live, number} products off sale, so the file may be cut off or wrong. Look at what would change before you confirm.",
  import_running: "Another import is running. Wait for it to end, and try again.",
  interrupted: "The import was interrupted, and changed nothing. Start it again.",
  address_private:
    "{host} is a private address, which may not be read from here. Give your shop’s public address, or upload a file.",
  address_unreachable: "{url} could not be reached. Check the address, and try again later.",
  address_status: "{url} answered with error {status}. Try again later, or upload a file.",
  shop_locked: "{url} is behind a password. Take it off, or upload a file.",
  shop_not_found:
    "No Shopify shop, WooCommerce shop or product feed was found at {url}. Give a feed’s address, or upload a file.",
  fault: "The import failed unexpectedly, and changed nothing. The server’s log has the cause.",
};
