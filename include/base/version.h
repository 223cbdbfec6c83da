#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define RELEASE "1.0.0"

#endif
