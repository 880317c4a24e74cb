name: woz2
slots:
  restaurant.food: {description: kind of food that the restaurant serves}
  restaurant.area: {description: part of town of the restaurant, values: [centre, east, north, south, west]}
  restaurant.price range: {description: how costly the restaurant is, values: [cheap, moderate, expensive]}
  restaurant.name: {description: what the restaurant is called, request_only: true}
  restaurant.address: {description: street address of the restaurant, request_only: true}
  restaurant.phone: {description: telephone number of the restaurant, request_only: true}
  restaurant.postcode: {description: postal code of the restaurant, request_only: true}
