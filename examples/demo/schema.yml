# A firewood merchant's order form. The model was not trained on it.
slots:
  wood: {description: kind of wood, values: [oak, birch, ash]}
  bags: {description: number of bags, type: number}
  kindling: {description: wants kindling as well, type: boolean}
  address: {description: street address to deliver to}
  day: {description: day of the delivery}
  name: {description: name of the customer}
  price: {description: cost of the order, request_only: true}
